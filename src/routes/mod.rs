//! The routes by which one screen leads to another, so that no mode or page has to import another.
//! `tests/app/routes.rs` checks that each opens what it names.

mod route;

use std::fmt::Display;

use baseball_rules::{Date, Rules, Seat};
use baseball_solver::protocol::Opponent;
pub use route::Route;

use crate::store::{Mistake, Store};

/// Writes a function for each line, which fills its arguments into the path.
macro_rules! routes {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) => $path:literal;)*) => {$(
        $(#[$doc])*
        pub fn $name($($argument: $type),*) -> Route {
            Route::new(format_args!($path))
        }
    )*};
}

routes! {
    /// Where a first visit lands.
    first_game() => "solo/rookie";
    help() => "help";
    more() => "more";
    friends() => "friends";
    teachers() => "teachers";
    settings() => "settings";
    records() => "stats";
    backup() => "backup";
    open_link() => "open";
    /// The same page as [`open_link`], under the address that a projector shows.
    enter_code() => "code";
    retype_code(code: impl Display) => "code/{code}";
    calendar() => "calendar";
    calendar_of(any_day_of_month: Date) => "calendar/{any_day_of_month}";
    /// The choice of rules for the games at `stem/RULES`.
    rules_for(stem: &str) => "rules/{stem}";
    under(stem: &str, rules: Rules) => "{stem}/{rules}";

    solo(rules: Rules) => "solo/{rules}";
    /// The solo game under way, or a new one in place of one that is over.
    new_game(rules: Rules) => "solo/new/{rules}";
    daily(rules: Rules, date: Date) => "daily/{rules}/{date}";
    /// The coach's game at the secret of a finished one.
    coachs_game(id: &str) => "review/{id}/coach";

    challenge(token: &str) => "c/{token}";
    challenge_result(token: &str) => "result/{token}";
    /// The picture, the QR code and the choice of a circle, for the game at `subject`.
    share(subject: impl Display) => "share/{subject}";
    circles() => "circle";
    circle(id: impl Display) => "circle/{id}";
    circle_link(token: &str) => "g/{token}";
    send_number(rules: Rules) => "compose/{rules}";
    /// Makes a duel of an answered challenge.
    send_back(token: &str) => "mail/answer/{token}";

    table(code_or_rules: impl Display) => "table/{code_or_rules}";
    room_invite(token: &str) => "join/{token}";
    party(rules: Rules) => "party/{rules}";
    party_invite(token: &str) => "p/{token}";
    /// A party whose host's screen only shows it.
    projector() => "projector";
    class_sheets() => "sheets";

    season() => "season";
    next_stage() => "season/next";
    rival_duel(rules: Rules) => "rival/duel/{rules}";
    dodge(rules: Rules) => "dodge/{rules}";
    puzzles() => "puzzle";
    printout(grade: u8, first_number: u64) => "puzzle/sheet/{grade}/{first_number}";
    lesson(number: usize) => "lesson/{number}";
    /// The first of the lessons on saves.
    lesson_on_probes() => "lesson/11";
    /// Puzzles that need what a lesson teaches.
    practice(lesson: usize) => "practice/{lesson}";
}

pub const RESTORE: &str = "restore";

/// A backup link, and where it leads once it has been answered.
pub fn restore(token: &str, next: Option<&Route>) -> Route {
    Route::new(format_args!("{RESTORE}/{token}{}", next.map(|next| format!("/{next}")).unwrap_or_default()))
}

/// The choice of rules for a route that goes on after its rules. `rest` is empty, or begins with a slash.
pub fn rules_keeping(stem: &str, rest: &str) -> Route {
    if rest.is_empty() { rules_for(stem) } else { rules_for(&format!("{stem}/keeping{rest}")) }
}

pub fn review(id: &str, seat: Seat) -> Route {
    Route::new(format_args!("review/{id}/{}", u8::from(seat)))
}

/// Practice on a finished game, from just before one of that seat's clues.
pub fn retry(id: &str, seat: Seat, clue: usize) -> Route {
    Route::new(format_args!("retry/{id}/{}/{clue}", u8::from(seat)))
}

/// The room that this player has open at `stem/...`, whatever its rules.
pub fn hosted_room(store: &Store, stem: &str) -> Option<Route> {
    let open = store.rooms().filter(|room| room.has_place && room.route.split('/').next() == Some(stem));
    open.max_by_key(|room| room.touched).map(|room| Route::new(&room.route))
}

/// A `race` or a `duel` against one of the computer's players.
pub fn against(stem: &str, rules: Rules, opponent: Opponent) -> Route {
    Route::new(format_args!("rival/{stem}/{rules}/{}", opponent.into_str()))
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
