//! A circle in few bytes, for its own links and for a backup's. `docs/formats.md` gives the format.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Circle, Finish, Fixture, Member, Subject};
use crate::player::{Id, Label, PlayerId};
use crate::{Date, Name, challenge, daily};

/// Two weeks, and the Monday that a friend further east may have reached.
const DAYS: u32 = 15;

/// Who is in a circle, and each one's dailies of this week and the last.
#[derive(Serialize, Deserialize)]
pub struct Fortnight {
    id: [u8; 4],
    former_ids: Vec<[u8; 4]>,
    label: WireLabel,
    aliases: Vec<[[u8; 3]; 2]>,
    /// As [`Date::ordinal`].
    first_day: u32,
    /// Each with a number whose digits in base [`Finish::CODES`] are their days, the first day last.
    members: Vec<([u8; 3], WireLabel, u128)>,
    /// A member's place, a day's place, and when that game ended.
    contested: Vec<(usize, u32, i64)>,
}

impl Fortnight {
    /// As [`Date::ordinal`].
    pub fn days(today: Date) -> Range<u32> {
        let first = 7 * today.week().saturating_sub(1);
        first..first + DAYS
    }

    /// It lists every member of `circle`, in order.
    pub fn of(circle: &Circle, today: Date) -> Self {
        let days = Self::days(today);
        let game =
            |day: u32| circle.games.iter().find(|game| game.is_the_daily() && game.day.ordinal() == day);
        let games: Vec<Option<&Fixture>> = days.clone().map(game).collect();
        let (mut members, mut contested) = (Vec::new(), Vec::new());
        for (place, Member { id, label }) in circle.members.iter().enumerate() {
            let mut digits = 0;
            for (day, game) in (0..DAYS).zip(&games).rev() {
                let finish = game.and_then(|game| game.result_of(*id));
                digits = digits * u128::from(Finish::CODES) + u128::from(finish.map_or(0, Finish::code));
                if let (Some(game), Some(&Finish { is_contested: true, ended: Some(ended), .. })) =
                    (game, finish)
                {
                    contested.push((place, day, seconds_into(game.day, ended)));
                }
            }
            members.push((id.0, WireLabel::of(label), digits));
        }
        Self {
            id: circle.id.0,
            former_ids: circle.former_ids.iter().map(|id| id.0).collect(),
            label: WireLabel::of(&circle.label),
            aliases: circle.aliases.iter().map(|(alias, player)| [alias.0, player.0]).collect(),
            first_day: days.start,
            members,
            contested,
        }
    }

    /// Of the week in which it was written.
    pub fn this_monday(&self) -> Option<Date> {
        Date::from_ordinal(self.first_day.checked_add(7)?)
    }

    /// Its members are in the order written, whether or not they have a result.
    pub fn read(self) -> Option<Circle> {
        let base = u128::from(Finish::CODES);
        let mut games = Vec::new();
        for day in 0..DAYS {
            let date = Date::from_ordinal(self.first_day.checked_add(day)?)?;
            let result = |(place, &(id, _, digits)): (usize, &([u8; 3], WireLabel, u128))| -> Option<(PlayerId, Finish)> {
                let finish = Finish::from_code((digits / base.pow(day) % base) as u8)?;
                let contest = self.contested.iter().find(|contest| (contest.0, contest.1) == (place, day));
                let ended = contest.and_then(|&(.., seconds)| time_at(date, seconds));
                Some((Id(id), Finish { ended, is_contested: contest.is_some(), ..finish }))
            };
            let results: Vec<_> = self.members.iter().enumerate().filter_map(result).collect();
            games.extend((!results.is_empty()).then(|| Fixture::of_daily(date, results)));
        }
        Some(Circle {
            id: Id(self.id),
            label: self.label.read(),
            members: self
                .members
                .into_iter()
                .map(|(id, label, _)| Member { id: Id(id), label: label.read() })
                .collect(),
            games,
            aliases: self.aliases.into_iter().map(|[alias, player]| (Id(alias), Id(player))).collect(),
            former_ids: self.former_ids.into_iter().map(Id).collect(),
        })
    }
}

/// A time from the start of its day takes three bytes, where the whole of it takes five.
pub(super) fn seconds_into(day: Date, time: u64) -> i64 {
    (time as i64).saturating_sub(day.seconds_since_1970())
}

pub(super) fn time_at(day: Date, seconds: i64) -> Option<u64> {
    day.seconds_since_1970().checked_add(seconds)?.try_into().ok()
}

#[derive(Serialize, Deserialize)]
pub(super) enum WireSubject {
    /// Its place in [`daily::PRESETS`].
    Daily(u8),
    Puzzle(u8, u64),
    Challenge(challenge::Wire),
}

impl WireSubject {
    pub(super) fn of(subject: &Subject) -> Self {
        match subject {
            Subject::Daily(rules, _) => Self::Daily(
                daily::PRESETS.iter().position(|preset| preset.rules() == *rules).unwrap_or(0) as u8,
            ),
            Subject::Puzzle(grade, number) => Self::Puzzle(*grade, *number),
            Subject::Challenge(challenge) => Self::Challenge(challenge::Wire::of(challenge)),
        }
    }

    pub(super) fn checked(self, day: Date) -> Option<Subject> {
        Some(match self {
            Self::Daily(preset) => Subject::Daily(daily::PRESETS.get(usize::from(preset))?.rules(), day),
            Self::Puzzle(grade, number) => Subject::Puzzle(grade, number),
            Self::Challenge(wire) => Subject::Challenge(Box::new(wire.checked()?)),
        })
    }
}

/// A revision and a name, in whichever encoding is shorter: Hangul takes two bytes in UTF-16, and three in UTF-8.
#[derive(Serialize, Deserialize)]
pub(super) enum WireLabel {
    Utf8(u32, String),
    Utf16(u32, Vec<[u8; 2]>),
}

impl WireLabel {
    pub(super) fn of(Label { revision, name }: &Label) -> Self {
        let units: Vec<_> = name.as_str().encode_utf16().map(u16::to_le_bytes).collect();
        if 2 * units.len() < name.as_str().len() {
            Self::Utf16(*revision, units)
        } else {
            Self::Utf8(*revision, name.to_string())
        }
    }

    pub(super) fn read(self) -> Label {
        let (revision, text) = match self {
            Self::Utf8(revision, text) => (revision, text),
            Self::Utf16(revision, units) => (
                revision,
                String::from_utf16_lossy(&units.into_iter().map(u16::from_le_bytes).collect::<Vec<_>>()),
            ),
        };
        Label { revision, name: Name::new(&text) }
    }
}
