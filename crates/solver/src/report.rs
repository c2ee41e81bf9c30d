//! A review in a player's terms: skill and luck out of 100, a label for each row, and the coach's own game.

use baseball_rules::{Clue, Code};

use crate::{
    Effort, Solver, class,
    explain::race_guess,
    protocol::{Circumstances, Grade, Label, Report, Review},
};

/// In hundredths of a guess: a guess that costs less than this is a good one, even if it cannot win.
const SMALL_COST: i32 = 15;
/// A win that is thrown away weighs as much as this many hundredths of a guess.
const LOST_WIN: u32 = 200;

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
        if !review.par_is_exact {
            review.par = 100 * i32::from(self.rules().par());
        }
        let mut labels = Vec::new();
        let last = review.grades.len().saturating_sub(1);
        for (place, grade) in review.grades.iter_mut().enumerate() {
            let (earlier, clue) = (&clues[..grade.clue], clues[grade.clue]);
            let candidates = self.candidates(earlier);
            let ignored = earlier.iter().position(|row| !row.allows(clue.guess));
            let must_win = game.had_last_chance && place == last;
            if must_win || game.is_race || clue.score.wins(self.rules().length()) {
                judge_by_chance(grade, clue.guess, &candidates, must_win);
            }
            let is_blind = class::cells(&candidates, clue.guess).len() == 1;
            labels.push(match ignored.filter(|_| !candidates.contains(&clue.guess)) {
                _ if grade.best == clue.guess => Label::Best,
                Some(ignored) if is_blind => Label::Wasted { ignored },
                Some(ignored) if penalty(grade) >= SMALL_COST => Label::Ignored { ignored },
                _ => Label::Good,
            });
        }
        let unplayed = balance(&mut review, clues, game);
        let (cost, luck) = (
            review.grades.iter().map(penalty).sum::<i32>(),
            review.grades.iter().map(|grade| grade.luck).sum::<i32>(),
        );
        let weights = review.grades.iter().map(|grade| penalty(grade).max(grade.luck.abs()));
        let is_miss =
            |grade: &&Grade| grade.before == 1 && !clues[grade.clue].score.wins(self.rules().length());
        Report {
            skill: (100.0 * 0.5f64.powf(f64::from(cost) / 100.0)).round() as u8,
            luck: (100.0 / (1.0 + (f64::from(-luck) / 50.0).exp())).round() as u8,
            labels,
            decisive: weights.enumerate().max_by_key(|&(_, weight)| weight).map_or(0, |(place, _)| place),
            unplayed,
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

fn penalty(grade: &Grade) -> i32 {
    grade.cost + (LOST_WIN * grade.wins_lost / grade.before.max(1)) as i32
}

/// Where winning now is what counts, a guess that can win is never faulted, and one that cannot is never the best.
fn judge_by_chance(grade: &mut Grade, played: Code, candidates: &[Code], must_win: bool) {
    if candidates.contains(&played) {
        // What it would have cost is counted against its luck, so that the figures still add up.
        grade.luck -= std::mem::take(&mut grade.cost);
        grade.wins_lost = 0;
        grade.best = played;
    } else {
        grade.wins_lost = if must_win { grade.before } else { 1 };
        grade.best = race_guess(candidates);
    }
}

/// Makes par, costs and luck add up to the guesses used, and returns the part that no row accounts for.
fn balance(review: &mut Review, clues: &[Clue], game: &Circumstances) -> i32 {
    let explained = review.par + review.grades.iter().map(|grade| grade.cost - grade.luck - 100).sum::<i32>();
    let is_solo_win =
        game.theirs.is_empty() && clues.last().is_some_and(|clue| clue.score.wins(clue.guess.digits().len()));
    // In a solo win, what is left over is rounding and the error of estimates, which is greatest in the first row.
    match review.grades.first_mut().filter(|_| is_solo_win) {
        Some(first) => {
            first.luck += explained;
            0
        }
        None => explained,
    }
}
