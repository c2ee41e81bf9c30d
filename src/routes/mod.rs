//! The routes by which one screen leads to another, so that no mode or page has to import another.
//!
//! `tests/app/routes.rs` checks that each opens what it names.

mod route;

use baseball_rules::{Date, Rules, Seat};
use baseball_solver::protocol::Opponent;
pub use route::Route;

use crate::store::{Mistake, Store};

macro_rules! route {
    ($($path:tt)*) => { Route::new(format_args!($($path)*)) };
}

pub fn help() -> Route {
    route!("help")
}

pub fn more() -> Route {
    route!("more")
}

pub fn friends() -> Route {
    route!("friends")
}

pub fn settings() -> Route {
    route!("settings")
}

pub fn records() -> Route {
    route!("stats")
}

pub fn backup() -> Route {
    route!("backup")
}

pub const RESTORE: &str = "restore";

/// A backup link, and where it leads once it has been answered.
pub fn restore(token: &str, next: Option<&Route>) -> Route {
    route!("{RESTORE}/{token}{}", next.map(|next| format!("/{next}")).unwrap_or_default())
}

pub fn open_link() -> Route {
    route!("open")
}

/// The same page, under the address that a projector shows.
pub fn enter_code() -> Route {
    route!("code")
}

/// With a code in its field, to be corrected.
pub fn retype_code(code: impl std::fmt::Display) -> Route {
    route!("code/{code}")
}

pub fn party_invite(token: &str) -> Route {
    route!("p/{token}")
}

pub fn calendar() -> Route {
    route!("calendar")
}

/// `month` is any day in it.
pub fn calendar_of(month: Date) -> Route {
    route!("calendar/{month}")
}

/// The choice of rules for the games at `stem/RULES`.
pub fn rules_for(stem: &str) -> Route {
    route!("rules/{stem}")
}

/// The same, for a route that goes on after its rules. `rest` is empty, or begins with a slash.
pub fn rules_keeping(stem: &str, rest: &str) -> Route {
    if rest.is_empty() { rules_for(stem) } else { route!("rules/{stem}/keeping{rest}") }
}

pub fn under(stem: &str, rules: Rules) -> Route {
    route!("{stem}/{rules}")
}

pub fn review(id: &str, seat: Seat) -> Route {
    route!("review/{id}/{}", u8::from(seat))
}

/// Practice on a finished game, from just before one of that seat's clues.
pub fn retry(id: &str, seat: Seat, clue: usize) -> Route {
    route!("retry/{id}/{}/{clue}", u8::from(seat))
}

pub fn solo(rules: Rules) -> Route {
    under("solo", rules)
}

/// The solo game under way, or a new one in place of one that is over.
pub fn new_game(rules: Rules) -> Route {
    under("solo/new", rules)
}

pub fn daily(rules: Rules, date: Date) -> Route {
    route!("daily/{rules}/{date}")
}

pub fn challenge(token: &str) -> Route {
    route!("c/{token}")
}

/// The picture, the QR code and the choice of a circle, for the game at `subject`.
pub fn share(subject: impl std::fmt::Display) -> Route {
    route!("share/{subject}")
}

pub fn challenge_result(token: &str) -> Route {
    Route::new(format_args!("result/{token}"))
}

pub fn circles() -> Route {
    route!("circle")
}

pub fn circle(id: impl std::fmt::Display) -> Route {
    route!("circle/{id}")
}

pub fn circle_link(token: &str) -> Route {
    route!("g/{token}")
}

pub fn send_number(rules: Rules) -> Route {
    under("compose", rules)
}

/// Makes a duel of the answered challenge with this token.
pub fn send_back(token: &str) -> Route {
    route!("mail/answer/{token}")
}

/// `at` is a table's code, or the rules of a new one.
pub fn table(at: impl std::fmt::Display) -> Route {
    route!("table/{at}")
}

pub fn room_invite(token: &str) -> Route {
    route!("join/{token}")
}

pub fn class_sheets() -> Route {
    route!("sheets")
}

pub fn teachers() -> Route {
    route!("teachers")
}

/// A party whose host's screen only shows it.
pub fn projector() -> Route {
    route!("projector")
}

/// The room that this player has open at `stem/...`, whatever its rules.
pub fn hosted_room(store: &Store, stem: &str) -> Option<Route> {
    let open = store.rooms().filter(|room| room.has_place && room.route.split('/').next() == Some(stem));
    open.max_by_key(|room| room.touched).map(|room| Route::new(&room.route))
}

pub fn party(rules: Rules) -> Route {
    under("party", rules)
}

pub fn rival_duel(rules: Rules) -> Route {
    under("rival/duel", rules)
}

pub fn season() -> Route {
    route!("season")
}

/// A `race` or a `duel` against one of the computer's players.
pub fn against(stem: &str, rules: Rules, opponent: Opponent) -> Route {
    route!("rival/{stem}/{rules}/{}", opponent.id())
}

pub fn dodge(rules: Rules) -> Route {
    under("dodge", rules)
}

pub fn puzzles() -> Route {
    route!("puzzle")
}

/// Puzzles to print, from this number on.
pub fn printout(grade: u8, first: u64) -> Route {
    route!("puzzle/sheet/{grade}/{first}")
}

/// `number` counts from 1.
pub fn lesson(number: usize) -> Route {
    route!("lesson/{number}")
}

/// The first of the lessons on saves.
pub fn lesson_on_probes() -> Route {
    lesson(11)
}

/// The lesson that teaches what a mistake overlooks.
pub fn lesson_on(mistake: Mistake) -> Route {
    match mistake {
        Mistake::DeadDigit => lesson(1),
        Mistake::Count => lesson(3),
        Mistake::Place => lesson(4),
        Mistake::LastStep => puzzles(),
    }
}

/// Puzzles that need what a lesson teaches.
pub fn practice(lesson: usize) -> Route {
    route!("practice/{lesson}")
}
