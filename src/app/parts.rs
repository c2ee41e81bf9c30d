//! The one table of routes, and what each part of the program has in it.

use crate::modes::{
    challenge, daily, dodge, link_duel, one_device, online, party, puzzle, referee, retry, rival, same_table,
    season, solo,
};
use crate::reducer::{
    self, CareerPart, CoachPart, Context, Destination, Downloaded, FirstPart, LinksPart, Part, RecordsPart,
    RoomsPart, RoutesPart,
};
use crate::store::{self, Store};
use crate::{backup, pages, present, sharing};

/// Writes an opener for each part, and [`ROUTES`].
macro_rules! routes {
    ($($part:expr => fn $opener:ident { $($($word:literal)|+ => $open:path,)* })*) => {
        /// The first word of each route, with the later part that opens it. The page's loader has this list too.
        pub const ROUTES: &[(&str, Option<Part>)] = &[$($($(($word, $part),)+)*)*];

        $(fn $opener(path: &str) -> Option<Destination> {
            match first_word(path) {
                $($($word)|+ => $open(path),)*
                _ => None,
            }
        })*
    };
}

routes! {
    None => fn open_first {
        "solo" => solo::open,
        "daily" => daily::open,
    }
    Some(Part::Arrivals) => fn open_arrivals {
        "c" => challenge::open_link,
        "g" => pages::circles::open_link,
    }
    Some(Part::Home) => fn open_home {
        "menu" | "games" => pages::home::open,
    }
    Some(Part::Pages) => fn open_pages {
        "calendar" => pages::calendar::open,
        "friends" | "versus" => pages::friends::open,
        "help" => pages::help::open,
        "more" | "teachers" => pages::more::open,
        "rules" => pages::rules::open,
        "settings" => pages::settings::open,
        "race" | "duel" => one_device::open,
    }
    Some(Part::Coach) => fn open_coach {
        "puzzle" | "save" | "lesson" | "practice" | "rush" => puzzle::open,
        "season" | "league" => season::open,
        "dodge" => dodge::open,
        "rival" => rival::open,
        "referee" | "solve" => referee::open,
        "retry" => retry::open,
        "review" => pages::review::open,
    }
    Some(Part::Links) => fn open_links {
        "compose" | "result" => challenge::open,
        "d" | "mail" => link_duel::open,
        "share" => pages::share::open,
        "table" => same_table::open,
    }
    Some(Part::Rooms) => fn open_rooms {
        "online" | "join" => online::open,
        "party" | "p" | "projector" | "sheets" => party::open,
    }
    Some(Part::Career) => fn open_career {
        "stats" => pages::records::open,
        "backup" | "restore" => pages::restore::open,
        "circle" => pages::circles::open,
        "open" | "code" => pages::open::open,
    }
}

fn first_word(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

fn part_for(path: &str) -> Option<Part> {
    ROUTES.iter().find(|&&(word, _)| word == first_word(path))?.1
}

pub static FIRST: FirstPart = FirstPart { open: open_first, part_for, first_game: solo::first_game };

pub static RECORDS: RecordsPart = RecordsPart {
    reader: &store::READER,
    add_record: Store::add_record,
    find_record: |store, kind, rules, id| store.ledger(kind, rules).game(id)?.record(),
    remarks: present::remarks::of,
};

pub static ARRIVALS: RoutesPart = RoutesPart { open: open_arrivals };

pub static HOME: RoutesPart = RoutesPart { open: open_home };

pub static PAGES: RoutesPart = RoutesPart { open: open_pages };

pub static COACH: CoachPart =
    CoachPart { open: open_coach, update: reducer::coach::update, coaching: present::coaching::view };

pub static LINKS: LinksPart = LinksPart {
    open: open_links,
    note_sent: sharing::note_sent,
    introduce: sharing::introduce,
    sharing: sharing::of_game,
    news: sharing::circle::news,
    unfinished: link_duel::unfinished,
};

pub static ROOMS: RoomsPart = RoomsPart {
    open: open_rooms,
    update: reducer::room::update,
    keep_results: party::keep_sheet,
    unfinished: party::unfinished,
};

pub static CAREER: CareerPart = CareerPart {
    others: [
        Downloaded::Records(&RECORDS),
        Downloaded::Arrivals(&ARRIVALS),
        Downloaded::Home(&HOME),
        Downloaded::Pages(&PAGES),
        Downloaded::Coach(&COACH),
        Downloaded::Links(&LINKS),
        Downloaded::Rooms(&ROOMS),
    ],
    open: open_career,
    migrate,
    write_earnings: reducer::earnings::write,
    update_backup: reducer::backup::update,
    backup_banner: backup::banner,
};

/// All of it is saved, or none.
fn migrate(cx: &mut Context) {
    cx.store.migrate();
    cx.save_whole();
    puzzle::note_old_earnings(cx);
}
