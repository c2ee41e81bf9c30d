//! A week of dailies, from Monday to Sunday. Each day's best is marked, and the most marks win.

use std::cmp::Reverse;

use super::{Circle, Finish, Fixture, Member, Subject};
use crate::player::PlayerId;
use crate::{Date, daily};

#[derive(Clone, Debug, PartialEq)]
pub struct Week {
    pub dates: Vec<Date>,
    /// Those who have played in it, with the most marks first.
    pub rows: Vec<WeekRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeekRow {
    pub player: PlayerId,
    /// For each day that they played, the result and whether it is marked.
    pub days: Vec<Option<(Finish, bool)>>,
    pub marks: usize,
}

impl Circle {
    /// The week that holds `day`.
    pub fn week(&self, day: Date) -> Week {
        let dates: Vec<Date> =
            (0..7).filter_map(|weekday| Date::from_ordinal(7 * day.week() + weekday)).collect();
        let games: Vec<_> =
            dates.iter().map(|&date| self.game(&Subject::Daily(daily::RULES, date))).collect();
        let row = |member: &Member| {
            let result = |game: &Option<&Fixture>| {
                let finish = (*game)?.result_of(member.id)?;
                Some((finish.clone(), finish.is_clean() && (*game)?.rank(finish) == 1))
            };
            let days: Vec<_> = games.iter().map(result).collect();
            let marks = days.iter().flatten().filter(|(_, is_best)| *is_best).count();
            days.iter().any(Option::is_some).then_some(WeekRow { player: member.id, days, marks })
        };
        let mut rows: Vec<WeekRow> = self.members.iter().filter_map(row).collect();
        rows.sort_by_key(|row| Reverse(row.marks));
        Week { dates, rows }
    }
}
