//! The table, and the state of the inning, as each screen shows them.

use std::cmp::Reverse;

use baseball_rules::Seat;

use super::state::Party;
use super::task::Round;
use super::wire::{Board, Member, Plan};
use super::{Attendance, Inning, Phase, Solve, Standing};

impl Party {
    pub fn inning(&self) -> Option<Inning> {
        let plan = self.plan.as_ref()?;
        let (inning, round) = plan.rounds.iter().enumerate().next_back()?;
        let phase = match self.clock.countdown_ms() {
            _ if self.has_ended(inning) => Phase::Settled,
            _ if !self.has_time() => Phase::Closing,
            0 => Phase::Live {
                seconds: self.clock.left_ms(plan.options.minutes).map(|left| left.div_ceil(1000)),
            },
            millis => Phase::Countdown { seconds: millis.div_ceil(1000) },
        };
        // A player who was away for the whole inning has no game in it.
        let board = self
            .own_inning()
            .and_then(|_| self.board_of(self.me, inning).cloned().or(self.has_time().then(Board::default)));
        let millis = board.as_ref().and_then(|board| board.millis);
        let task = match (self.own_inning(), &board) {
            (Some((_, task)), Some(_)) => task,
            _ => round.task_of(0),
        };
        let card = board.map(|board| task.card(&board));
        let is_common = round.seed.is_none() || task.pitches == Some(1);
        let secret = match &card {
            Some(card) if card.is_over() => task.answer(&card.clues(Seat::First)),
            None if phase == Phase::Settled && is_common => task.answer(&[]),
            _ => None,
        };
        let is_open = if card.is_some() { self.clock.played_ms.is_some() } else { phase == Phase::Settled };
        Some(Inning {
            number: inning + 1,
            phase,
            card,
            was_cut_short: self.was_cut_short,
            was_stopped: plan.is_cut_short || plan.is_closed,
            millis,
            secret,
            exercise: (is_open && task.pitches.is_some()).then_some(task),
            steps_shown: self.air.steps_shown,
        })
    }

    /// By points. During an inning, those with equal points stand in the order of their solves.
    pub fn standings(&self, with_boards: bool, now: u64) -> Vec<Standing> {
        let Some(plan) = &self.plan else { return Vec::new() };
        let mut standings: Vec<Standing> =
            plan.players().map(|player| self.standing(plan, player, with_boards, now)).collect();
        standings.sort_by_key(|one| {
            let solve = if one.is_late { None } else { one.solve };
            (Reverse(one.points), solve.is_none(), solve, one.jersey)
        });
        standings
    }

    fn standing(&self, plan: &Plan, player: &Member, with_boards: bool, now: u64) -> Standing {
        let inning = plan.rounds.len().saturating_sub(1);
        let board = self.board_of(player.id, inning);
        let card = |(inning, round): (usize, &Round)| {
            round.task_of(player.jersey).card(self.board_of(player.id, inning).unwrap_or(&Board::default()))
        };
        let award = self.endings.get(inning).and_then(|ending| ending.award_of(player.jersey));
        let solve = award.map(|award| award.solve).or(self.solve(player.jersey, inning));
        let points = self.points(player);
        let is_open = !plan.rounds.is_empty() && !self.has_ended(inning);
        Standing {
            jersey: player.jersey,
            name: player.name.clone(),
            is_me: player.id == self.me,
            attendance: self.attendance(player, inning, now),
            points,
            rank: (points > 0)
                .then(|| 1 + plan.players().filter(|other| self.points(other) > points).count()),
            tries: solve.map_or(board.map_or(0, |board| board.guesses.len()), |solve| solve.guesses.into()),
            score: plan
                .rounds
                .last()
                .zip(board)
                .and_then(|(round, board)| round.task_of(player.jersey).newest_score(board)),
            solve,
            is_late: self.has_ended(inning) && award.is_none() && solve.is_some(),
            is_finished: self.has_ended(inning) && player.first_inning <= inning
                || self.is_finished(player, inning),
            is_awaited: is_open && self.awaited(plan, inning).any(|other| other.id == player.id),
            reaction: self.reaction_of(player.id, now),
            missed: (0..self.endings.len()).filter(|&inning| !self.took_part(player, inning)).collect(),
            results: self.endings.iter().map(|ending| Some(ending.award_of(player.jersey)?.solve)).collect(),
            boards: if with_boards { plan.rounds.iter().enumerate().map(card).collect() } else { Vec::new() },
        }
    }

    fn points(&self, player: &Member) -> u32 {
        self.endings
            .iter()
            .filter_map(|ending| ending.award_of(player.jersey))
            .map(|award| u32::from(award.points))
            .sum()
    }

    pub(super) fn solve(&self, jersey: u16, inning: usize) -> Option<Solve> {
        self.solves.get(&(inning as u8, jersey)).copied()
    }

    pub(super) fn is_finished(&self, player: &Member, inning: usize) -> bool {
        self.solve(player.jersey, inning).is_some()
            || self.board_of(player.id, inning).is_some_and(|board| board.millis.is_some())
    }

    fn took_part(&self, player: &Member, inning: usize) -> bool {
        self.is_finished(player, inning)
            || self.board_of(player.id, inning).is_some_and(|board| !board.guesses.is_empty())
    }

    fn attendance(&self, player: &Member, inning: usize, now: u64) -> Attendance {
        if player.has_left
            || self.plan.as_ref().is_some_and(|plan| plan.is_closed && plan.host() == player.id)
        {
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
