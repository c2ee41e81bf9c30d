//! The standing: all that a player has been told, small enough for a link. `docs/formats.md` gives the format.
//!
//! It has who they are, their settings, what they have earned, each daily's result, their circles' two weeks and their
//! games under way. It has no history of other games, but for the one that they have just finished.

mod calendar;
mod stars;
mod text;

use baseball_rules::circle::{Circle, Fortnight};
use baseball_rules::link::{self, LinkError};
use baseball_rules::{Date, daily};
use calendar::Calendar;
use serde::{Deserialize, Serialize};

use super::{circles, daily_result, earnings, streaks};
use crate::store::{Board, Earned, ImportError, Me, Membership, Store};

const VERSION: u8 = 9;
/// With the site's address, a link stays within 1,900 characters, which any chat takes whole.
const SHORT_TOKEN_CHARS: usize = 1_830;
/// Beyond this there is no link, and only the file.
const MAX_TOKEN_CHARS: usize = 4_000;
/// The days that are carried when the whole calendar would make a long link: a year, and a week to spare.
const YEAR_DAYS: u32 = 372;
/// Finished duels that are remembered, so that their last links do not count them again.
const LATEST_DUELS: usize = 3;

#[derive(Serialize, Deserialize)]
struct Standing {
    behind: (u32, Option<u32>),
    stars: Vec<u8>,
    calendar: Calendar,
    /// Each with whether the player has left it, and the latest last.
    circles: Vec<(Fortnight, bool)>,
    /// The other earnings, a line each, and then an export of what has no fixed shape.
    text: Vec<u8>,
}

/// What only a file has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeftBehind {
    pub games: u32,
    /// The calendar before this date.
    pub calendar_before: Option<Date>,
}

/// `None` if no link can hold it.
pub fn write(store: &Store, boards: &[&Board], today: Date) -> Option<(String, LeftBehind)> {
    let year = Date::from_ordinal(today.ordinal().saturating_sub(YEAR_DAYS));
    let token = |from: Option<Date>, most_chars: usize| {
        let standing = Standing::of(store, boards, Calendar::of(store, from, today)?, today);
        let body = postcard::to_allocvec(&standing).ok()?;
        (link::token_chars(body.len()) <= most_chars)
            .then(|| (link::pack(VERSION, &body), standing.left_behind()))
    };
    token(None, SHORT_TOKEN_CHARS).or_else(|| token(year, MAX_TOKEN_CHARS))
}

/// The standing as an export.
pub fn read(token: &str) -> Result<(String, LeftBehind), LinkError> {
    let body = link::unpack_up_to(MAX_TOKEN_CHARS, VERSION, token)?;
    let standing: Standing = postcard::from_bytes(&body).map_err(|_| LinkError::Damaged)?;
    let behind = standing.left_behind();
    Ok((standing.export()?, behind))
}

impl Standing {
    fn of(store: &Store, boards: &[&Board], calendar: Calendar, today: Date) -> Self {
        let mut rest = Store::default();
        rest.put(store.settings());
        if let Some(me) = store.me() {
            let duels = me.duels[me.duels.len().saturating_sub(LATEST_DUELS)..].to_vec();
            rest.put(Me { challenges: Vec::new(), replies: Vec::new(), duels, ..me.clone() });
        }
        // An ending needs its rows.
        let todays = daily_result(store, daily::RULES, today).and_then(|game| game.record());
        let just_finished =
            store.newest_records().first().copied().filter(|record| record.began == today).cloned();
        todays.into_iter().chain(just_finished).for_each(|record| rest.put(record));
        let carried = calendar.games() + rest.records().filter(|record| !calendar.has(record)).count() as u32;

        // The reader works out again the bests that were set in the games that it is given.
        let mut given = Store::default();
        calendar.write(&mut given);
        rest.records().for_each(|record| given.put(record.clone()));
        let implied: Vec<Earned> =
            given.ledger_ids().iter().flat_map(|id| earnings::quickest_wins(&given, id)).collect();
        let run = streaks::run_prefix(daily::RULES);
        let (stars, earned) = stars::split(
            store.all().filter(|one: &&Earned| !one.name.starts_with(&run) && !implied.contains(one)),
        );
        let earned: String =
            earned.iter().map(|Earned { name, value }| format!("{name} {value}\n")).collect();
        let mut boards: Vec<Board> = boards.iter().map(|&board| board.clone()).collect();
        boards.iter_mut().flat_map(|board| &mut board.notes).for_each(|notes| notes.settle());
        let circle = |one: &Membership| {
            (Fortnight::of(&without_own_dailies(&one.circle, store, today), today), one.has_left)
        };
        Self {
            behind: (store.played().saturating_sub(carried), calendar.cut_at()),
            stars,
            calendar,
            circles: store.memberships().into_iter().rev().map(circle).collect(),
            text: text::pack(&(earned + &rest.export(&Vec::from_iter(&boards)))),
        }
    }

    fn left_behind(&self) -> LeftBehind {
        LeftBehind { games: self.behind.0, calendar_before: self.behind.1.and_then(Date::from_ordinal) }
    }

    fn export(self) -> Result<String, LinkError> {
        let text = text::unpack(&self.text).ok_or(LinkError::Damaged)?;
        let (earned, export) = text.split_at(text.find('{').ok_or(LinkError::Damaged)?);
        let mut store = Store::default();
        let boards = match store.import(export) {
            Ok(imported) => imported.boards,
            Err(ImportError::LaterVersion) => return Err(LinkError::OtherVersion),
            Err(_) => return Err(LinkError::Damaged),
        };
        for line in earned.lines() {
            let (name, value) = line.split_once(' ').ok_or(LinkError::Damaged)?;
            store.earn(name, value.parse().map_err(|_| LinkError::Damaged)?);
        }
        stars::write(&self.stars, &mut store);
        self.calendar.write(&mut store).ok_or(LinkError::Damaged)?;
        for (visited, (fortnight, has_left)) in (1..).zip(self.circles) {
            let (day, circle) = fortnight.this_monday().zip(fortnight.read()).ok_or(LinkError::Damaged)?;
            // The player's own row was left to the calendar.
            let circle =
                if has_left { circle } else { circles::with_own_results(&circle, None, &store, day) };
            store.merge_circle(circle, visited, has_left);
        }
        Ok(store.export(&Vec::from_iter(&boards)))
    }
}

/// The present part of a circle, without the results that the calendar has too.
fn without_own_dailies(circle: &Circle, store: &Store, today: Date) -> Circle {
    let (mut circle, own) = (circle.present(today), store.me().map(|me| circle.player(me.id)));
    for game in &mut circle.games {
        let recorded = daily_result(store, daily::RULES, game.day).map(|game| game.finish().code());
        game.results.retain(|(id, finish)| {
            Some(*id) != own || Some(finish.code()) != recorded || finish.is_contested
        });
    }
    circle.keeping(|game| !game.results.is_empty())
}
