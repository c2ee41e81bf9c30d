//! Answers the page's questions: at once, and again with a proof if the first answer was an estimate.

use crate::{
    Effort, Solver,
    deduce::Evidence,
    protocol::{Aim, Answer, Ask, Hint, LISTED_CANDIDATES, Puzzle, Question, Reply},
};

impl Solver {
    /// The question must be for this solver's rules, with any limit on tries.
    pub fn respond(&mut self, question: &Question, mut send: impl FnMut(Reply)) {
        let answer = self.answer(question, Effort::QUICK);
        let is_exact = match &answer {
            Answer::Hint(hint) => hint.advice.is_exact(),
            Answer::Review(review) => review.is_exact(),
            Answer::Report(report) => report.review.is_exact(),
            Answer::Explanation(explanation) => {
                explanation.advice.is_exact()
                    || matches!(question.ask, Ask::Coach { aim: Aim::Win(_) | Aim::Fitting, .. })
            }
            _ => true,
        };
        let last = is_exact || !Self::is_exact_for(self.rules());
        send(Reply { answer, last });
        if !last {
            send(Reply { answer: self.answer(question, Effort::UNLIMITED), last: true });
        }
    }

    pub fn answer(&mut self, Question { rules, clues, ask }: &Question, effort: Effort) -> Answer {
        let candidates = self.candidates(clues);
        let evidence = |solver: &Self| Evidence::new(&solver.space, clues);
        match ask {
            _ if candidates.is_empty() => Answer::Contradiction(evidence(self).suspects()),
            Ask::Hint { known, tries_left } => Answer::Hint(Hint {
                proof: evidence(self).news(known),
                candidates: candidates.len() as u32,
                listed: candidates.iter().copied().take(LISTED_CANDIDATES).collect(),
                advice: self.advise(&candidates, *tries_left, effort),
            }),
            Ask::Check { claims } => Answer::Check(evidence(self).disprove(claims)),
            Ask::Pitch { level, tries_left, seed } => {
                Answer::Pitch(self.pitch(clues, *level, *tries_left, *seed).unwrap_or(candidates[0]))
            }
            Ask::Coach { notes, aim } => {
                let steps = Vec::from_iter(self.next_step(clues, notes));
                Answer::Explanation(self.explain(clues, &candidates, steps, aim, effort))
            }
            Ask::Explain => {
                let (steps, aim) = (self.solution(clues), Aim::Soonest { tries_left: None });
                Answer::Explanation(self.explain(clues, &candidates, steps, &aim, effort))
            }
            Ask::Puzzles { grade, numbers } => {
                Answer::Puzzles(Puzzle::numbered(*grade, numbers.iter().copied()))
            }
            Ask::Throw { opponent, matchup, seed } => self
                .throw(clues, *opponent, matchup, *seed)
                .map_or(Answer::Contradiction(Vec::new()), Answer::Throw),
            Ask::Dodge { guess, seed } => {
                self.dodge(clues, *guess, *seed).map_or(Answer::Contradiction(Vec::new()), Answer::Dodge)
            }
            Ask::Report(game) => Answer::Report(self.report(clues, game, rules.tries(), effort)),
            Ask::Review { theirs } => Answer::Review(self.review(clues, theirs, rules.tries(), effort)),
        }
    }
}
