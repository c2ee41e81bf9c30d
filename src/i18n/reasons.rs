//! A step of reasoning, as one or two sentences.

use baseball_rules::Fact;
use baseball_solver::protocol::{Step, Why};

use super::{Scoring, Texts};

/// What a clause says of its digits.
enum Clause {
    In,
    Out,
    At(&'static str),
    NotAt(&'static str),
    /// Of the places that a row has them in.
    NotThere,
    OnlyThere,
}

impl Texts {
    pub fn reason(&self, step: &Step, scoring: Scoring) -> String {
        let (rows, finding, digits) = (self.rows(&step.rows), self.clauses(step), self.list(&step.digits));
        let [strike, ball] = scoring.terms(step.count.max(1));
        match (&step.why, step.count, step.rows.len()) {
            (Why::Suppose { fact, chain, broken }, ..) => self.supposition(*fact, chain, broken, &finding),
            (Why::WholeRow(score), ..) => {
                let [strikes, balls] = scoring.counts(*score);
                self.reason_why_whole_row(rows, strikes, balls, finding)
            }
            (Why::Tally(matches), ..) => match matches[..] {
                [count] => self.reason_why_tally_one(rows, finding, count),
                [first, second] => self.reason_why_tally_two(rows, first, second, finding),
                _ => self.reason_why_tally_alone(finding),
            },
            (Why::WrongNote, _, 1..) => self.reason_why_wrong_note(rows, finding),
            (Why::LengthMet, count, _) => self.reason_why_length_met(finding, digits, count),
            (Why::LengthNeeds, count, _) => self.reason_why_length_needs(finding, count),
            (Why::OnlyDigit, ..) => self.reason_why_only_digit(finding),
            (Why::OnlySlot, ..) => self.reason_why_only_slot(finding, digits),
            (Why::NoSlot, ..) => self.reason_why_no_slot(finding, digits),
            (Why::MatchesMet, 0, _) => self.reason_why_no_match(rows, finding),
            (Why::MatchesMet, count, _) => self.reason_why_matches_met(rows, finding, digits, count),
            (Why::MatchesNeed, count, _) => self.reason_why_matches_need(rows, finding, count),
            (Why::StrikesMet, 0, _) => self.reason_why_no_strike(rows, finding, strike),
            (Why::StrikesMet, count, _) => self.reason_why_strikes_met(rows, finding, digits, count, strike),
            (Why::StrikesNeed, count, _) => {
                self.reason_why_strikes_need(rows, finding, digits, count, strike)
            }
            (Why::BallsMet, 0, _) => self.reason_why_no_ball(rows, finding, ball),
            (Why::BallsMet, count, _) => self.reason_why_balls_met(rows, finding, digits, count, ball),
            (Why::BallsNeed, count, _) => self.reason_why_balls_need(rows, finding, digits, count, ball),
            (Why::Elsewhere, 0, 2) => self.reason_why_all_between(rows, finding),
            (Why::Elsewhere, count, _) => self.reason_why_elsewhere(rows, finding, count),
            (Why::Overlap, 0, _) => self.reason_why_overlap_none(rows, finding, digits),
            (Why::Overlap, count, _) if usize::from(count) == step.digits.len() => {
                self.reason_why_overlap_all(rows, finding, digits)
            }
            (Why::Overlap, count, _) => self.reason_why_overlap(rows, finding, digits, count),
            (Why::Search | Why::WrongNote, _, 0) => self.reason_why_rules(finding),
            (Why::Search, ..) => self.reason_why_search(rows, finding),
        }
    }

    /// A short line for each step of it.
    fn supposition(&self, fact: Fact, chain: &[Step], broken: &[usize], finding: &str) -> String {
        let link = |step: &Step| match step.rows.as_slice() {
            [] => self.reason_suppose_follows(self.clauses(step)),
            rows => self.reason_suppose_link(self.rows(rows), self.clauses(step)),
        };
        let supposed = match fact {
            Fact::Absent { digit } => self.reason_suppose_out(digit),
            Fact::Present { digit } => self.reason_suppose_in(digit),
            Fact::At { digit, .. } => self.reason_suppose_at(digit, self.slot_number(fact)),
            Fact::NotAt { digit, .. } => self.reason_suppose_not_at(digit, self.slot_number(fact)),
        };
        let end = if broken.is_empty() {
            self.reason_suppose_no_number().into()
        } else {
            self.reason_suppose_breaks(self.rows(broken))
        };
        let lines = [self.reason_suppose_start(supposed)].into_iter().chain(chain.iter().map(link));
        lines.chain([self.reason_suppose_end(end, finding)]).collect::<Vec<_>>().join("\n")
    }

    /// Facts as clauses. Korean and Japanese have one ending for a clause that closes its sentence, and another for one that runs on.
    fn clauses(&self, step @ Step { why, facts, .. }: &Step) -> String {
        let together = |kind, is_meant: fn(&Fact) -> bool| {
            let mut digits: Vec<u8> =
                facts.iter().filter(|fact| is_meant(fact)).map(|fact| fact.digit()).collect();
            digits.dedup();
            (!digits.is_empty()).then(|| (kind, self.list(&digits)))
        };
        let is_misplaced: fn(&Fact) -> bool = |fact| matches!(fact, Fact::NotAt { .. });
        // A row that rules out several slots at once shows which.
        let has_no_ball = matches!(why, Why::WholeRow(score) if score.balls == 0);
        let is_brief = has_no_ball
            || step.rules_out_own_slots() && facts.iter().filter(|fact| is_misplaced(fact)).count() > 1;
        let by_row = if has_no_ball { Clause::OnlyThere } else { Clause::NotThere };
        let mut placed: Vec<&Fact> =
            facts.iter().filter(|fact| fact.slot().is_some() && !(is_brief && is_misplaced(fact))).collect();
        placed.sort_by_key(|fact| fact.slot());
        let alone = |&fact: &Fact| {
            let slot = self.slot_number(fact);
            (
                if fact.is_positive() { Clause::At(slot) } else { Clause::NotAt(slot) },
                fact.digit().to_string(),
            )
        };
        let groups = [
            together(Clause::In, |fact| matches!(fact, Fact::Present { .. })),
            together(Clause::Out, |fact| matches!(fact, Fact::Absent { .. })),
            if is_brief { together(by_row, is_misplaced) } else { None },
        ];
        let parts: Vec<_> = groups.into_iter().flatten().chain(placed.into_iter().map(alone)).collect();
        let clause = |(place, (kind, digits)): (usize, &(Clause, String))| {
            let position = if place + 1 == parts.len() { "last" } else { "other" };
            match kind {
                Clause::In => self.reason_clause_in(digits, position),
                Clause::Out => self.reason_clause_out(digits, position),
                Clause::At(slot) => self.reason_clause_at(digits, slot, position),
                Clause::NotAt(slot) => self.reason_clause_not_at(digits, slot, position),
                Clause::NotThere => self.reason_clause_not_there(digits, position),
                Clause::OnlyThere => self.reason_clause_only_there(digits, position),
            }
        };
        let mut clauses: Vec<String> = parts.iter().enumerate().map(clause).collect();
        let last = clauses.pop().unwrap_or_default();
        if clauses.is_empty() {
            last
        } else {
            self.reason_last_clause(clauses.join(self.reason_between_clauses()), last)
        }
    }

    pub(super) fn slot_number(&self, fact: Fact) -> &'static str {
        fact.slot()
            .and_then(|slot| self.board_slot_number().get(usize::from(slot)).copied())
            .unwrap_or_default()
    }
}
