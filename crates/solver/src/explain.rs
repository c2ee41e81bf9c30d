//! Explains a position: by the techniques where they reach, and elsewhere by the rows that force a fact.

use std::cell::LazyCell;

use baseball_rules::{Clue, Code, Fact};

use crate::deduce::Evidence;
use crate::protocol::{Advice, Aim, Explanation, Proof, SAMPLED_CANDIDATES, Step, Technique, Why};
use crate::reason::{Counter, Knowledge, Reasoner, Slots};
use crate::{Effort, Solver, class};

/// A guess that must be a candidate is chosen among this many.
pub(crate) const SAMPLED_CHOICES: usize = 200;

const MOST_HINTS: usize = 8;

impl Solver {
    /// The next step for a player who has noted `notes`. Notes that the clues do not bear out are passed over.
    pub fn next_step(&self, clues: &[Clue], notes: &[Fact]) -> Option<Step> {
        let notes = self.borne_out(clues, notes);
        self.reasoned_step(clues, &notes)
            .or_else(|| Evidence::new(&self.space, clues).news(&notes).map(searched))
    }

    /// A run of hints. It begins with a note that is wrong, and stops before what is hardly worth a tap.
    pub fn hints(&self, clues: &[Clue], notes: &[Fact]) -> Vec<Step> {
        let mut known = self.borne_out(clues, notes);
        let disproof =
            (known.len() < notes.len()).then(|| Evidence::new(&self.space, clues).disprove(notes)).flatten();
        let mut steps = Vec::from_iter(disproof.map(|proof| Step { why: Why::WrongNote, ..searched(proof) }));
        known.extend(steps.iter().flat_map(|step| step.facts.clone()));
        let has_one_answer = self.candidates(clues).len() == 1;
        let is_worth_it =
            |step: &Step| has_one_answer || !step.is_minor() || step.technique() < Technique::Suppose;
        while steps.len() < MOST_HINTS
            && let Some(step) = self.reasoned_step(clues, &known).filter(is_worth_it)
        {
            known.extend(&step.facts);
            steps.push(step);
        }
        if steps.is_empty() {
            steps.extend(self.next_step(clues, notes).filter(|step| !step.is_minor() || has_one_answer));
        }
        steps
    }

    fn borne_out(&self, clues: &[Clue], notes: &[Fact]) -> Vec<Fact> {
        let candidates = self.candidates(clues);
        notes
            .iter()
            .copied()
            .filter(|fact| fact.fits(self.rules()) && candidates.iter().all(|&code| fact.holds_for(code)))
            .collect()
    }

    /// The `known` facts must be true.
    fn reasoned_step(&self, clues: &[Clue], known: &[Fact]) -> Option<Step> {
        let rules = self.rules();
        if let Some(reasoner) = Reasoner::new(rules, clues) {
            let mut knowledge = Knowledge::new(rules);
            known.iter().for_each(|&fact| knowledge.learn(fact));
            return reasoner.next_step(&knowledge);
        }
        let mut slots = Slots::new(rules);
        known.iter().for_each(|&fact| slots.learn(fact));
        Counter::new(rules, clues).next_step(&slots)
    }

    /// The steps from nothing to the secret, or if several fit, as far as counting and supposing go.
    pub fn solution(&self, clues: &[Clue]) -> Vec<Step> {
        let mut steps = Vec::new();
        self.reason_on(clues, &mut steps);
        let [secret] = self.candidates(clues)[..] else { return steps };
        let evidence = LazyCell::new(|| Evidence::new(&self.space, clues));
        for (slot, &digit) in (0..).zip(secret.digits()) {
            let fact = Fact::At { digit, slot };
            if !steps.iter().any(|step| step.facts.contains(&fact)) {
                steps.extend(evidence.disprove(&[fact.opposite()]).map(searched));
                self.reason_on(clues, &mut steps);
            }
        }
        steps
    }

    /// Adds the steps that the techniques find after these.
    fn reason_on(&self, clues: &[Clue], steps: &mut Vec<Step>) {
        let mut known: Vec<Fact> = steps.iter().flat_map(|step| step.facts.clone()).collect();
        if let Some(reasoner) = Reasoner::new(self.rules(), clues) {
            let mut knowledge = Knowledge::new(self.rules());
            known.iter().for_each(|&fact| knowledge.learn(fact));
            return steps.extend(reasoner.solve(&mut knowledge));
        }
        while let Some(step) = self.reasoned_step(clues, &known) {
            known.extend(&step.facts);
            steps.push(step);
        }
    }

    /// `candidates` are those of the clues.
    pub(crate) fn explain(
        &mut self,
        clues: &[Clue],
        candidates: &[Code],
        steps: Vec<Step>,
        aim: &Aim,
        effort: Effort,
    ) -> Explanation {
        let (advice, chance) = match aim {
            Aim::Soonest { tries_left } => (self.advise(candidates, *tries_left, effort), None),
            Aim::Fitting => (Advice { guess: self.best_fitting(candidates), misses: None }, None),
            Aim::Win(matchup) => {
                let plan = self.plan(clues, matchup, None, Self::CONTEST_EFFORT);
                (Advice { guess: plan.guess, misses: None }, Some(plan.chance(plan.odds)))
            }
        };
        Explanation {
            steps,
            candidates: candidates.len() as u32,
            sample: spread(candidates, SAMPLED_CANDIDATES),
            advice,
            chance,
        }
    }

    /// The candidate that leaves the least work, by estimate.
    pub(crate) fn best_fitting(&self, candidates: &[Code]) -> Code {
        let sample = spread(candidates, SAMPLED_CANDIDATES);
        let rated = spread(candidates, SAMPLED_CHOICES)
            .into_iter()
            .map(|guess| (self.estimated_total(&sample, guess), guess));
        rated.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(candidates[0], |(_, guess)| guess)
    }
}

fn searched(Proof { fact, clues }: Proof) -> Step {
    Step { why: Why::Search, rows: clues, digits: vec![fact.digit()], count: 0, facts: vec![fact] }
}

/// At most `most` of the candidates, evenly spaced.
pub(crate) fn spread(candidates: &[Code], most: usize) -> Vec<Code> {
    let count = candidates.len().min(most) as u64;
    (0..count).map(|place| candidates[(place * candidates.len() as u64 / count) as usize]).collect()
}

/// A candidate, and the one that leaves the opponent the worst chance of winning with their next guess. That
/// chance is its number of cells over the number of candidates.
pub(crate) fn race_guess(candidates: &[Code]) -> Code {
    let sample = spread(candidates, SAMPLED_CANDIDATES);
    let choices = spread(candidates, SAMPLED_CHOICES).into_iter();
    choices.min_by_key(|&guess| class::cells(&sample, guess).len()).unwrap_or(candidates[0])
}
