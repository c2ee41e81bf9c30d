//! A step of reasoning, as one or two sentences.

use super::{Scoring, template::capitalised};
use baseball_rules::Fact;
use baseball_solver::protocol::{Step, Why};

use super::{Template, Texts};

impl Texts {
    pub fn reason(&self, step: &Step, scoring: Scoring) -> String {
        let (rows, finding) = (self.rows(&step.rows), self.clauses(step, true));
        let template = match (&step.why, step.count, step.rows.len()) {
            (Why::Suppose { fact, chain, broken }, ..) => {
                return self.supposition(*fact, chain, broken, &finding);
            }
            (Why::WholeRow(score), ..) => {
                let [strikes, balls] = scoring.counts(*score);
                return capitalised(&self.reason.why_whole_row.with(rows, strikes, balls, finding));
            }
            (Why::Tally, _, 0) => self.reason.why_tally_alone,
            (Why::Tally, ..) => self.reason.why_tally,
            (Why::WrongNote, _, 1..) => self.reason.why_wrong_note,
            (Why::LengthMet, ..) => self.reason.why_length_met,
            (Why::LengthNeeds, ..) => self.reason.why_length_needs,
            (Why::OnlyDigit, ..) => self.reason.why_only_digit,
            (Why::OnlySlot, ..) => self.reason.why_only_slot,
            (Why::NoSlot, ..) => self.reason.why_no_slot,
            (Why::MatchesMet, 0, _) => self.reason.why_no_match,
            (Why::MatchesMet, ..) => self.reason.why_matches_met,
            (Why::MatchesNeed, ..) => self.reason.why_matches_need,
            (Why::StrikesMet, 0, _) => self.reason.why_no_strike,
            (Why::StrikesMet, ..) => self.reason.why_strikes_met,
            (Why::StrikesNeed, ..) => self.reason.why_strikes_need,
            (Why::BallsMet, 0, _) => self.reason.why_no_ball,
            (Why::BallsMet, ..) => self.reason.why_balls_met,
            (Why::BallsNeed, ..) => self.reason.why_balls_need,
            (Why::Elsewhere, 0, 2) => self.reason.why_all_between,
            (Why::Elsewhere, ..) => self.reason.why_elsewhere,
            (Why::Overlap, 0, _) => self.reason.why_overlap_none,
            (Why::Overlap, count, _) if usize::from(count) == step.digits.len() => {
                self.reason.why_overlap_all
            }
            (Why::Overlap, ..) => self.reason.why_overlap,
            (Why::Search | Why::WrongNote, _, 0) => self.reason.why_rules,
            (Why::Search, ..) => self.reason.why_search,
        };
        let term = scoring.terms()[usize::from(matches!(step.why, Why::BallsMet | Why::BallsNeed))];
        capitalised(&template.with(
            rows,
            finding,
            self.list(&step.digits),
            step.count,
            term.of(step.count.max(1)),
        ))
    }

    fn supposition(&self, fact: Fact, chain: &[Step], broken: &[usize], finding: &str) -> String {
        let link = |step: &Step| match (self.clauses(step, false), step.rows.as_slice()) {
            (clause, []) => clause + self.reason.between_clauses,
            (clause, rows) => self.reason.suppose_link.with(self.rows(rows), clause),
        };
        let supposed = match fact {
            Fact::Absent { digit } => self.reason.suppose_out.with(digit),
            Fact::Present { digit } => self.reason.suppose_in.with(digit),
            Fact::At { digit, .. } => self.reason.suppose_at.with(digit, self.slot_number(fact)),
            Fact::NotAt { digit, .. } => self.reason.suppose_not_at.with(digit, self.slot_number(fact)),
        };
        let end = if broken.is_empty() {
            self.reason.suppose_no_number.into()
        } else {
            self.reason.suppose_breaks.with(self.rows(broken))
        };
        let template = if chain.is_empty() { self.reason.why_suppose } else { self.reason.why_suppose_chain };
        template.with(supposed, chain.iter().map(link).collect::<String>() + &end, finding)
    }

    /// Facts as clauses. Korean and Japanese have one ending for a clause that closes its sentence, and another for one that runs on.
    fn clauses(&self, Step { why, facts, .. }: &Step, closes: bool) -> String {
        let together = |forms, is_meant: fn(&Fact) -> bool| {
            let mut digits: Vec<u8> =
                facts.iter().filter(|fact| is_meant(fact)).map(|fact| fact.digit()).collect();
            digits.dedup();
            (!digits.is_empty()).then(|| (forms, self.list(&digits), ""))
        };
        let is_misplaced: fn(&Fact) -> bool = |fact| matches!(fact, Fact::NotAt { .. });
        // A row that rules out several slots at once shows which.
        let has_no_ball = matches!(why, Why::WholeRow(score) if score.balls == 0);
        let is_brief =
            has_no_ball || *why != Why::Tally && facts.iter().filter(|fact| is_misplaced(fact)).count() > 1;
        let by_row = if has_no_ball { self.reason.clause_only_there } else { self.reason.clause_not_there };
        let mut placed: Vec<&Fact> =
            facts.iter().filter(|fact| fact.slot().is_some() && !(is_brief && is_misplaced(fact))).collect();
        placed.sort_by_key(|fact| fact.slot());
        let alone = |&fact: &Fact| {
            let forms = if fact.is_positive() { self.reason.clause_at } else { self.reason.clause_not_at };
            (forms, fact.digit().to_string(), self.slot_number(fact))
        };
        let groups = [
            together(self.reason.clause_in, |fact| matches!(fact, Fact::Present { .. })),
            together(self.reason.clause_out, |fact| matches!(fact, Fact::Absent { .. })),
            if is_brief { together(by_row, is_misplaced) } else { None },
        ];
        let parts: Vec<_> = groups.into_iter().flatten().chain(placed.into_iter().map(alone)).collect();
        let clause =
            |(place, ([running, closing], digits, slot)): (usize, &([Template<2>; 2], String, &str))| {
                (if closes && place + 1 == parts.len() { closing } else { running }).with(digits, slot)
            };
        let mut clauses: Vec<String> = parts.iter().enumerate().map(clause).collect();
        let last = clauses.pop().unwrap_or_default();
        if clauses.is_empty() {
            last
        } else {
            self.reason.last_clause.with(clauses.join(self.reason.between_clauses), last)
        }
    }

    pub(super) fn slot_number(&self, fact: Fact) -> &'static str {
        fact.slot()
            .and_then(|slot| self.board.slot_numbers.get(usize::from(slot)))
            .copied()
            .unwrap_or_default()
    }
}
