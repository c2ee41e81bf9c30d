//! A week's race. A link has no room for every game of two weeks, so it carries their totals.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Circle, Member};
use crate::Date;
use crate::player::PlayerId;

/// The newest weeks that a circle keeps the totals of.
const MAX_WEEKS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pennant {
    /// As [`Date::week`].
    pub week: u32,
    /// Most points first.
    pub totals: Vec<Total>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Total {
    pub player: PlayerId,
    pub points: u32,
    pub games: u8,
}

impl Pennant {
    /// Of two tables of one week, the one that was made from more results stands.
    fn weight(&self) -> (usize, &Self) {
        (self.totals.iter().map(|total| usize::from(total.games)).sum(), self)
    }

    fn games_of(&self, player: PlayerId) -> u8 {
        self.totals.iter().find(|total| total.player == player).map_or(0, |total| total.games)
    }

    fn lacks_games_of(&self, other: &Self) -> bool {
        other.totals.iter().any(|total| total.games > self.games_of(total.player))
    }
}

impl Circle {
    /// The fullest table that is known of the week that holds `day`.
    pub fn pennant(&self, day: Date) -> Pennant {
        let counted = self.count_week(day);
        match self.reported(day) {
            Some(reported) if reported.weight() > counted.weight() => reported.clone(),
            _ => counted,
        }
    }

    /// Whether there are results that [`Circle::pennant`] leaves out.
    pub fn is_pennant_partial(&self, day: Date) -> bool {
        let shown = self.pennant(day);
        self.reported(day).into_iter().chain([&self.count_week(day)]).any(|other| shown.lacks_games_of(other))
    }

    fn reported(&self, day: Date) -> Option<&Pennant> {
        self.pennants.iter().find(|pennant| pennant.week == day.week())
    }

    fn count_week(&self, day: Date) -> Pennant {
        let total = |member: &Member| {
            let points: Vec<u32> = self.week_of(day).filter_map(|game| game.points_of(member.id)).collect();
            (!points.is_empty()).then(|| Total {
                player: member.id,
                points: points.iter().sum(),
                games: points.len() as u8,
            })
        };
        let mut totals: Vec<Total> = self.members.iter().filter_map(total).collect();
        totals.sort_by_key(|total| Reverse(total.points));
        Pennant { week: day.week(), totals }
    }

    pub(super) fn merge_pennants(&mut self, others: Vec<Pennant>) {
        self.pennants.extend(others);
        self.pennants.sort_by(|one, other| (other.week, other.weight()).cmp(&(one.week, one.weight())));
        self.pennants.dedup_by_key(|pennant| pennant.week);
        self.pennants.truncate(MAX_WEEKS);
    }
}
