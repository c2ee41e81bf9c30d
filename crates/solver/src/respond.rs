//! Answers the page's questions: at once, and again with a proof if the first answer was an estimate.

use baseball_rules::Clue;

use crate::deduce::Evidence;
use crate::explain::spread;
use crate::protocol::{
    Advice, Aim, Answer, Ask, Explanation, Puzzle, Question, Reply, Review, SAMPLED_CANDIDATES,
};
use crate::{Effort, Solver, saves};

impl Solver {
    /// The question must be for this solver's rules, with any limit on tries.
    pub fn respond(&mut self, question: &Question, mut send: impl FnMut(Reply)) {
        if question.ask == Ask::Explain
            && !Self::is_exact_for(self.rules())
            && let Some(answer) = self.count(&question.clues)
        {
            send(Reply { answer, last: false });
        }
        let answer = self.answer(question, Effort::QUICK);
        let is_open =
            |is_exact: bool, candidates: u32| !is_exact && self.rewards_patience(candidates as usize);
        let has_open_row =
            |review: &Review| review.grades.iter().any(|grade| is_open(grade.exact, grade.before));
        let last = !match (&answer, &question.ask) {
            (Answer::Report(report), _) => has_open_row(&report.review),
            (_, Ask::Coach { aim: Aim::Win(_) | Aim::Fitting, .. }) => false,
            (Answer::Explanation(found), _) => is_open(found.advice.is_exact(), found.candidates),
            _ => false,
        };
        send(Reply { answer, last });
        if !last {
            send(Reply { answer: self.answer(question, Effort::UNLIMITED), last: true });
        }
    }

    /// An explanation with no steps and no advice worth the name, which under large rules take a while.
    fn count(&self, clues: &[Clue]) -> Option<Answer> {
        let candidates = self.candidates(clues);
        let advice = Advice { guess: *candidates.first()?, misses: None };
        Some(Answer::Explanation(Explanation {
            steps: Vec::new(),
            candidates: candidates.len() as u32,
            sample: spread(&candidates, SAMPLED_CANDIDATES),
            advice,
            chance: None,
        }))
    }

    pub fn answer(&mut self, Question { rules, clues, ask }: &Question, effort: Effort) -> Answer {
        let candidates = self.candidates(clues);
        let evidence = |solver: &Self| Evidence::new(&solver.space, clues);
        match ask {
            _ if candidates.is_empty() => Answer::Contradiction(evidence(self).suspects()),
            Ask::Check { claims } => Answer::Check(evidence(self).disprove(claims)),
            Ask::Pitch { seed } => Answer::Pitch(self.pitch(clues, &candidates, None, *seed)),
            Ask::Coach { notes, aim } => {
                let steps = self.hints(clues, notes);
                Answer::Explanation(self.explain(clues, &candidates, steps, aim, effort))
            }
            Ask::Explain => {
                let (steps, aim) = (self.solution(clues), Aim::Soonest { tries_left: None });
                Answer::Explanation(self.explain(clues, &candidates, steps, &aim, effort))
            }
            Ask::Puzzles { grade, numbers } => {
                Answer::Puzzles(Puzzle::numbered(*grade, numbers.iter().copied()))
            }
            Ask::Saves { grade, numbers } => Answer::Saves(saves::numbered(*grade, numbers.iter().copied())),
            Ask::Practice { skill, seed } => {
                Answer::Puzzles(vec![Puzzle::for_practice(*skill, self.rules(), *seed)])
            }
            Ask::Compare(guesses) => Answer::Comparison(self.compare(&candidates, guesses)),
            Ask::Throw { opponent, matchup, seed } => self
                .throw(clues, *opponent, matchup, *seed)
                .map_or(Answer::Contradiction(Vec::new()), Answer::Throw),
            Ask::Dodge { guess, seed } => {
                self.dodge(clues, *guess, *seed).map_or(Answer::Contradiction(Vec::new()), Answer::Dodge)
            }
            Ask::Report(game) => Answer::Report(self.report(clues, game, rules.tries(), effort)),
        }
    }
}
