//! A review in a player's terms: skill out of 100, a label for each row, and the coach's own game.

use baseball_rules::{Clue, Code};

use crate::explain::race_guess;
use crate::protocol::{Circumstances, Grade, Label, Report};
use crate::{Effort, Solver, class, saves};

/// In hundredths of a guess: a guess that costs less than this is a good one, even if it cannot win.
const SMALL_COST: i32 = 15;
/// A win that is thrown away weighs as much as this many hundredths of a guess.
const LOST_WIN: f64 = 200.0;

impl Solver {
    /// `effort` is allowed for each row. The clues must not contradict each other.
    pub fn report(
        &mut self,
        clues: &[Clue],
        game: &Circumstances,
        tries: Option<u8>,
        effort: Effort,
    ) -> Report {
        let mut review = self.review(clues, &game.theirs, tries, effort);

        let (mut labels, mut penalties, mut chances, mut blown_after) =
            (Vec::new(), Vec::new(), Vec::new(), None);
        for (place, grade) in review.grades.iter_mut().enumerate() {
            let (earlier, Clue { guess, score }) = (&clues[..grade.clue], clues[grade.clue]);
            let candidates = self.candidates(earlier);
            let (is_hit, can_hit) = (score.wins(self.rules().length()), candidates.contains(&guess));
            let mut penalty =
                grade.cost + (LOST_WIN * f64::from(grade.wins_lost) / f64::from(grade.before.max(1))) as i32;
            if let Some(matchup) = game.matchups.get(place) {
                let plan = self.plan(earlier, matchup, Some(guess), Self::CONTEST_EFFORT);
                chances.push([plan.odds, plan.played].map(|odds| plan.chance(odds)));
                // Where a duel can only be estimated, the best solo guess stands.
                if plan.is_exact || matchup.theirs.is_none() {
                    penalty =
                        (LOST_WIN * (plan.odds.net() - plan.played.net()).max(0.0) / 2.0).round() as i32;
                    grade.best = plan.guess;
                    waive(grade, grade.cost);
                }
            } else if game.is_open_race {
                penalty = if can_hit { 0 } else { penalty + (LOST_WIN / f64::from(grade.before)) as i32 };
                grade.best = race_guess(&candidates);
            } else if game.is_hard && grade.best != guess && !candidates.contains(&grade.best) {
                grade.best = self.best_fitting(&candidates);
                let extra =
                    self.estimated_total(&candidates, guess) - self.estimated_total(&candidates, grade.best);
                penalty = ((100.0 * extra / f64::from(grade.before)).round() as i32).clamp(0, grade.cost);
                waive(grade, grade.cost - penalty);
            }
            if is_hit || penalty == 0 {
                (penalty, grade.best) = (0, guess);
                waive(grade, grade.cost);
            }
            let is_blind = class::cells(&candidates, guess).len() == 1;

            labels.push(match earlier.iter().position(|row| !row.allows(guess)) {
                _ if grade.best == guess => Label::Best,
                Some(ignored) if is_blind => Label::Wasted { ignored },
                _ if penalty < SMALL_COST => Label::Good,
                Some(_) => Label::Probe,
                None => Label::Weak,
            });
            if blown_after.is_none()
                && game.matchups.is_empty()
                && !game.is_hard
                && saves::was_blown(&self.space, &candidates, clues[grade.clue])
            {
                blown_after = Some(grade.clue);
            }
            penalties.push(penalty);
        }
        let cost: i32 = penalties.iter().sum();
        let costly = penalties.into_iter().enumerate().rev().filter(|&(_, penalty)| penalty >= SMALL_COST);
        let is_miss =
            |grade: &&Grade| grade.before == 1 && !clues[grade.clue].score.wins(self.rules().length());
        Report {
            skill: (100.0 * 0.5f64.powf(f64::from(cost) / 100.0)).round() as u8,
            labels,
            chances,
            costliest: costly.max_by_key(|&(_, penalty)| penalty).map(|(place, _)| place),
            blown_after,
            missed_after: review.grades.iter().find(is_miss).map(|grade| grade.clue),
            coach: game.secret.map(|secret| self.play(secret, tries, effort)).unwrap_or_default(),
            review,
        }
    }

    /// The coach's game against a secret.
    fn play(&mut self, secret: Code, tries: Option<u8>, effort: Effort) -> Vec<Clue> {
        let (mut clues, mut candidates) = (Vec::<Clue>::new(), self.candidates(&[]));
        while candidates.contains(&secret) && tries.is_none_or(|tries| clues.len() < tries.into()) {
            let tries_left = tries.map(|tries| tries - clues.len() as u8);
            let clue = Clue::judged(secret, self.advise(&candidates, tries_left, effort).guess);
            candidates.retain(|&code| clue.allows(code) && code != clue.guess);
            clues.push(clue);
        }
        clues
    }
}

/// Takes off a cost that is no fault.
fn waive(grade: &mut Grade, cost: i32) {
    grade.cost -= cost;

    grade.wins_lost = 0;
}
