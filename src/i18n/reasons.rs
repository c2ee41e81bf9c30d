//! A step of reasoning, as one or two sentences.

use baseball_rules::Fact;
use baseball_solver::protocol::{Step, Why};

use super::Texts;

impl Texts {
    pub fn reason(&self, step: &Step) -> String {
        let (rows, finding) = (self.rows(&step.rows), self.clauses(&step.facts, true));
        let template = match (&step.why, step.count, step.rows.len()) {
            (Why::Suppose { fact, chain, broken }, ..) => {
                return self.supposition(*fact, chain, broken, &finding);
            }
            (Why::LengthMet, ..) => self.why_length_met,
            (Why::LengthNeeds, ..) => self.why_length_needs,
            (Why::OnlyDigit, ..) => self.why_only_digit,
            (Why::OnlySlot, ..) => self.why_only_slot,
            (Why::NoSlot, ..) => self.why_no_slot,
            (Why::MatchesMet, 0, _) => self.why_no_match,
            (Why::MatchesMet, ..) => self.why_matches_met,
            (Why::MatchesNeed, ..) => self.why_matches_need,
            (Why::StrikesMet, 0, _) => self.why_no_strike,
            (Why::StrikesMet, ..) => self.why_strikes_met,
            (Why::StrikesNeed, ..) => self.why_strikes_need,
            (Why::BallsMet, 0, _) => self.why_no_ball,
            (Why::BallsMet, ..) => self.why_balls_met,
            (Why::BallsNeed, ..) => self.why_balls_need,
            (Why::Elsewhere, 0, 2) => self.why_all_between,
            (Why::Elsewhere, ..) => self.why_elsewhere,
            (Why::Overlap, 0, _) => self.why_overlap_none,
            (Why::Overlap, count, _) if usize::from(count) == step.digits.len() => self.why_overlap_all,
            (Why::Overlap, ..) => self.why_overlap,
            (Why::Search, _, 0) => self.why_rules,
            (Why::Search, ..) => self.why_search,
        };
        capitalised(&self.fill(template, &[&rows, &finding, &self.list(&step.digits), &step.count]))
    }

    /// "1, 2 and 3"
    pub fn list(&self, items: &[impl ToString]) -> String {
        let mut words: Vec<String> = items.iter().map(ToString::to_string).collect();
        let last = words.pop().unwrap_or_default();
        if words.is_empty() { last } else { self.fill(self.list_of, &[&words.join(", "), &last]) }
    }

    fn supposition(&self, fact: Fact, chain: &[Step], broken: &[usize], finding: &str) -> String {
        let link = |step: &Step| match (self.clauses(&step.facts, false), step.rows.as_slice()) {
            (clause, []) => format!("{clause}, "),
            (clause, rows) => self.fill(self.suppose_link, &[&self.rows(rows), &clause]),
        };
        let supposed = self.fill(
            match fact {
                Fact::Absent { .. } => self.suppose_out,
                Fact::Present { .. } => self.suppose_in,
                Fact::At { .. } => self.suppose_at,
                Fact::NotAt { .. } => self.suppose_not_at,
            },
            &[&fact.digit(), &self.slot_number(fact)],
        );
        let end = if broken.is_empty() {
            self.suppose_no_number.into()
        } else {
            self.with(self.suppose_breaks, &self.rows(broken))
        };
        let template = if chain.is_empty() { self.why_suppose } else { self.why_suppose_chain };
        self.fill(template, &[&supposed, &(chain.iter().map(link).collect::<String>() + &end), &finding])
    }

    /// Facts as clauses. Korean has one ending for a clause that closes its sentence, and another for one that runs on.
    fn clauses(&self, facts: &[Fact], closes: bool) -> String {
        let together = |forms, is_meant: fn(&Fact) -> bool| {
            let digits: Vec<u8> =
                facts.iter().filter(|fact| is_meant(fact)).map(|fact| fact.digit()).collect();
            (!digits.is_empty()).then(|| (forms, self.list(&digits), ""))
        };
        let is_misplaced: fn(&Fact) -> bool = |fact| matches!(fact, Fact::NotAt { .. });
        // Only a row rules out several slots at once, and it shows which.
        let is_brief = facts.iter().filter(|fact| is_misplaced(fact)).count() > 1;
        let mut placed: Vec<&Fact> =
            facts.iter().filter(|fact| fact.slot().is_some() && !(is_brief && is_misplaced(fact))).collect();
        placed.sort_by_key(|fact| fact.slot());
        let alone = |&fact: &Fact| {
            let forms = if fact.is_positive() { self.clause_at } else { self.clause_not_at };
            (forms, fact.digit().to_string(), self.slot_number(fact))
        };
        let groups = [
            together(self.clause_in, |fact| matches!(fact, Fact::Present { .. })),
            together(self.clause_out, |fact| matches!(fact, Fact::Absent { .. })),
            together(self.clause_not_there, is_misplaced).filter(|_| is_brief),
        ];
        let parts: Vec<_> = groups.into_iter().flatten().chain(placed.into_iter().map(alone)).collect();
        let clause = |(place, ([running, closing], digits, slot)): (usize, &([&str; 2], String, &str))| {
            self.fill(if closes && place + 1 == parts.len() { closing } else { running }, &[digits, slot])
        };
        self.list(&parts.iter().enumerate().map(clause).collect::<Vec<_>>())
    }

    pub(super) fn slot_number(&self, fact: Fact) -> &'static str {
        fact.slot().and_then(|slot| self.slot_numbers.get(usize::from(slot))).copied().unwrap_or_default()
    }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
