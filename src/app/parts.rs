//! The one table of routes, and what each part of the program has in it.

use yew::Html;

use crate::modes::{
    challenge, daily, dodge, link_duel, one_device, online, party, puzzle, referee, retry, rival, same_table,
    season, solo,
};
use crate::reducer::{
    self, CareerPart, CoachPart, Context, Destination, FirstPart, LinksPart, Part, RecordsPart, Request,
    RoomsPart, Scene,
};
use crate::store::{self, Store};
use crate::{backup, pages, present, sharing};

/// Writes an opener for each part, and [`ROUTES`].
macro_rules! routes {
    ($($part:expr => fn $opener:ident { $($($word:literal)|+ => $open:expr,)* })*) => {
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
        "friends" => page(pages::friends::view),
        "versus" => pages::friends::open_versus,
        "help" => page(pages::help::view),
        "more" => page(|scene| pages::more::screen::more(scene.t)),
        "teachers" => page(|scene| pages::more::screen::teachers(scene.t)),
        "rules" => pages::rules::open,
        "settings" => page(pages::settings::view),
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
        "stats" => page(pages::records::view),
        "backup" => page(pages::restore::backup_page),
        "restore" => pages::restore::open,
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

/// The opener of a page that has only one route, and no state.
fn page(draw: fn(&Scene) -> Html) -> impl Fn(&str) -> Option<Destination> {
    move |path| (!path.contains('/')).then(|| Destination::screen(draw))
}

pub static FIRST: FirstPart = FirstPart { open: open_first, part_for };

// Each function below is the way into one later part. It hands the context what that part can do.

pub fn add_records(cx: &mut Context) {
    cx.store.set_reader(&store::READER);
    cx.parts.records = Some(&RecordsPart {
        add_record: Store::add_record,
        find_record: |store, kind, rules, id| store.ledger(kind, rules).game(id)?.record(),
        remarks: present::remarks::of,
    });
    cx.parts.add(Part::Records, |_| None);
}

pub fn add_arrivals(cx: &mut Context) {
    cx.parts.add(Part::Arrivals, open_arrivals);
}

pub fn add_home(cx: &mut Context) {
    cx.parts.add(Part::Home, open_home);
}

pub fn add_pages(cx: &mut Context) {
    cx.parts.add(Part::Pages, open_pages);
}

pub fn add_coach(cx: &mut Context) {
    cx.parts.coach = Some(&CoachPart { update: reducer::coach::update, coaching: present::coaching::view });
    cx.parts.add(Part::Coach, open_coach);
}

pub fn add_links(cx: &mut Context) {
    cx.parts.links = Some(&LinksPart {
        note_sent: sharing::note_sent,
        introduce: sharing::introduce,
        sharing: sharing::of_game,
        day_summary: daily::ending::summary,
        milestone: daily::ending::milestone,
        news: sharing::circle::news,
        unfinished: link_duel::unfinished,
    });
    cx.parts.add(Part::Links, open_links);
}

pub fn add_rooms(cx: &mut Context) {
    cx.parts.rooms = Some(&RoomsPart {
        update: reducer::room::update,
        keep_results: party::keep_sheet,
        unfinished: party::unfinished,
    });
    cx.parts.add(Part::Rooms, open_rooms);
}

pub fn add_career(cx: &mut Context) {
    for add in [add_records, add_arrivals, add_home, add_pages, add_coach, add_links, add_rooms] {
        add(cx);
    }
    cx.parts.career = Some(&CareerPart {
        migrate,
        write_earnings: reducer::earnings::write,
        update_backup: reducer::backup::update,
        backup_banner: backup::banner,
    });
    cx.parts.add(Part::Career, open_career);
    migrate(cx);
    cx.request(Request::CheckStorage);
    cx.request(Request::KeepRelease);
}

/// Rewrites what an earlier release stored. All of it is saved, or none.
fn migrate(cx: &mut Context) {
    cx.store.migrate();
    cx.save_whole();
    puzzle::note_old_earnings(cx);
}
