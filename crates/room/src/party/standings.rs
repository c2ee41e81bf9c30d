//! The table, and the state of the inning, as they follow from the plan and the reports.

use std::cmp::Reverse;

use baseball_rules::{Code, Score};

use super::{
    Attendance, Inning, Phase, Solve, Standing,
    state::Party,
    wire::{Board, Member, Plan},
};

impl Party {
    pub fn inning(&self, now: u64) -> Option<Inning> {
        let plan = self.plan.as_ref()?;
        let (inning, &secret) = plan.secrets.iter().enumerate().next_back()?;
        let is_playing = |player: &Member| {
            self.attendance(player, inning, now) == Attendance::Here && !self.is_finished(player, inning)
        };
        let phase = match self.clock.countdown_ms() {
            _ if !self.has_time() => Phase::Settled,
            0 if !plan.players().any(is_playing) => Phase::Settled,
            0 => Phase::Live { seconds: self.clock.left_ms(plan.options.minutes).div_ceil(1000) },
            millis => Phase::Countdown { seconds: millis.div_ceil(1000) },
        };
        // A player who was away for the whole inning has no game in it.
        let board = self.own_inning().and_then(|_| {
            self.board_of(self.me, inning).cloned().or((phase != Phase::Settled).then(Board::default))
        });
        let card = board.map(|board| board.card(plan.options.rules, secret));
        let is_harmless = card.as_ref().map_or(phase == Phase::Settled, |card| card.is_over());
        Some(Inning {
            number: inning + 1,
            phase,
            card,
            was_cut_short: self.was_cut_short,
            secret: is_harmless.then_some(secret),
        })
    }

    /// Best first: by points, then by fewest guesses and least time over the innings solved.
    pub fn standings(&self, with_boards: bool, now: u64) -> Vec<Standing> {
        let Some(plan) = &self.plan else { return Vec::new() };
        let mut standings: Vec<Standing> =
            plan.players().map(|player| self.standing(plan, player, with_boards, now)).collect();
        standings.sort_by_cached_key(|standing| {
            let solves = || (0..plan.secrets.len()).filter_map(|inning| self.solve(standing.jersey, inning));
            let guesses: u32 = solves().map(|solve| u32::from(solve.guesses)).sum();
            let millis: u64 = solves().map(|solve| u64::from(solve.millis)).sum();
            (Reverse(standing.points), guesses, millis, standing.jersey)
        });
        standings
    }

    fn standing(&self, plan: &Plan, player: &Member, with_boards: bool, now: u64) -> Standing {
        let (rules, inning) = (plan.options.rules, plan.secrets.len().saturating_sub(1));
        let guesses = self.board_of(player.id, inning).map_or(&[][..], |board| &board.guesses);
        let last = guesses.last().and_then(|&value| Code::from_value(value, rules.length()));
        let card = |(inning, &secret): (usize, &Code)| {
            self.board_of(player.id, inning).unwrap_or(&Board::default()).card(rules, secret)
        };
        let solve = self.solve(player.jersey, inning);
        Standing {
            jersey: player.jersey,
            name: player.name.clone(),
            is_me: player.id == self.me,
            attendance: self.attendance(player, inning, now),
            points: (0..plan.secrets.len()).map(|inning| self.points(plan, player, inning)).sum(),
            tries: solve.map_or(guesses.len(), |solve| solve.guesses.into()),
            score: plan.secrets.last().zip(last).map(|(&secret, guess)| Score::judge(secret, guess)),
            solve,
            is_finished: self.is_finished(player, inning),
            reaction: self.reaction_of(player.id, now),
            boards: plan.secrets.iter().enumerate().filter(|_| with_boards).map(card).collect(),
        }
    }

    /// A solve earns a point, and one more for each player of that inning who did no better.
    fn points(&self, plan: &Plan, player: &Member, inning: usize) -> u32 {
        let Some(own) = self.solve(player.jersey, inning) else { return 0 };
        let entrants = plan.players().filter(|other| other.first_inning <= inning);
        entrants.filter(|other| self.solve(other.jersey, inning).is_none_or(|theirs| theirs >= own)).count()
            as u32
    }

    fn solve(&self, jersey: u16, inning: usize) -> Option<Solve> {
        self.solves.get(&(inning as u8, jersey)).copied()
    }

    fn is_finished(&self, player: &Member, inning: usize) -> bool {
        self.solve(player.jersey, inning).is_some()
            || self.board_of(player.id, inning).is_some_and(|board| board.millis.is_some())
    }

    fn attendance(&self, player: &Member, inning: usize, now: u64) -> Attendance {
        if player.has_left {
            Attendance::Left
        } else if !self.is_here(player.id, now) {
            Attendance::Away
        } else if player.first_inning > inning {
            Attendance::Late
        } else {
            Attendance::Here
        }
    }
}
