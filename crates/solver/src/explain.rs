//! Explains a position: by the techniques where they reach, and elsewhere by the rows that force a fact.

use baseball_rules::{Clue, Code, Fact};

use crate::{
    Effort, Solver, class,
    deduce::Evidence,
    protocol::{Advice, Aim, Explanation, Proof, SAMPLED_CANDIDATES, Step, Why},
    reason::{Knowledge, Reasoner},
};

/// A guess that must be a candidate is chosen among this many.
pub(crate) const SAMPLED_CHOICES: usize = 200;

impl Solver {
    /// The next step for a player who has noted `notes`. Notes that the clues do not bear out are passed over.
    pub fn next_step(&self, clues: &[Clue], notes: &[Fact]) -> Option<Step> {
        let candidates = self.candidates(clues);
        let is_sound =
            |fact: &Fact| fact.fits(self.rules()) && candidates.iter().all(|&code| fact.holds_for(code));
        let notes: Vec<Fact> = notes.iter().copied().filter(is_sound).collect();
        let mut known = Knowledge::new(self.rules());
        notes.iter().for_each(|&fact| known.learn(fact));
        let reasoned = Reasoner::new(self.rules(), clues).and_then(|reasoner| reasoner.next_step(&known));
        reasoned.or_else(|| Evidence::new(&self.space, clues).news(&notes).map(searched))
    }

    /// The steps from nothing to the secret, or if several fit, as far as counting and supposing go.
    pub fn solution(&self, clues: &[Clue]) -> Vec<Step> {
        let (mut steps, mut known) = (Vec::new(), Knowledge::new(self.rules()));
        let reasoner = Reasoner::new(self.rules(), clues);
        let mut reason_on = |steps: &mut Vec<Step>, fact: Option<Fact>| {
            fact.into_iter().for_each(|fact| known.learn(fact));
            steps.extend(reasoner.iter().flat_map(|reasoner| reasoner.solve(&mut known)));
        };
        reason_on(&mut steps, None);
        let [secret] = self.candidates(clues)[..] else { return steps };
        for (slot, &digit) in (0..).zip(secret.digits()) {
            let fact = Fact::At { digit, slot };
            if !steps.iter().any(|step| step.facts.contains(&fact)) {
                steps.extend(Evidence::new(&self.space, clues).disprove(&[fact.opposite()]).map(searched));
                reason_on(&mut steps, Some(fact));
            }
        }
        steps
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
