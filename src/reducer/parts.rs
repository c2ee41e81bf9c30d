//! The app is downloaded in parts. The first one reaches a later one only through that part's table of functions, and
//! has a table only once it has come. So whatever only a table leads to is in its part, and cannot be called early.

use baseball_rules::{Date, Game, Rules};
use yew::Html;

use super::backup::BackupEvent;
use super::coach::CoachEvent;
use super::room::RoomEvent;
use super::{
    BoardScene, Coaching, Context, Destination, GameRoute, Handled, Model, Opener, Remarks, Scene, Sharing,
    Unfinished,
};
use crate::routes::Route;
use crate::store::{Kind, Record, Sent, Store};

/// `src/app/parts.rs` says which routes each one opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Reads what earlier visits stored, and adds games up.
    Records,
    /// The links by which a friend's game arrives.
    Arrivals,
    Home,
    /// Settings, help, and the other small pages.
    Pages,
    Coach,
    Links,
    Rooms,
    /// Its code reads the boards of every mode, so it has all the other parts in it.
    Career,
}

impl Part {
    pub const ALL: [Self; 8] = [
        Self::Records,
        Self::Arrivals,
        Self::Home,
        Self::Pages,
        Self::Coach,
        Self::Links,
        Self::Rooms,
        Self::Career,
    ];
}

pub struct FirstPart {
    pub open: Opener,
    /// The later part that opens a path, if one does.
    pub part_for: fn(&str) -> Option<Part>,
}

pub struct RecordsPart {
    pub add_record: fn(&mut Store, Record),
    /// The record of the game with this id, however old.
    pub find_record: fn(&Store, &Kind, Rules, &str) -> Option<Record>,
    pub remarks: fn(&BoardScene) -> Remarks,
}

pub struct CoachPart {
    pub update: fn(&mut Model, CoachEvent),
    pub coaching: fn(&BoardScene) -> Coaching,
}

pub struct LinksPart {
    pub note_sent: fn(&mut Context, &Sent),
    /// Gives the player an id once a game has ended, since its link says whose it is.
    pub introduce: fn(&mut Model) -> Handled,
    /// Of a game for one. The flag says whether sending is the ending's main button.
    pub sharing: fn(&BoardScene, &Game, bool) -> Sharing,
    /// What follows the game of a date: a summary on its ending, and for some streaks a scene before that.
    pub day_summary: fn(&BoardScene, Date) -> Html,
    pub milestone: fn(&BoardScene, Date) -> Option<Html>,
    /// How the player's friends stand at the game with this route.
    pub news: fn(&Scene, &Route) -> Option<String>,
    pub unfinished: fn(&Scene) -> Vec<Unfinished>,
}

pub struct RoomsPart {
    pub update: fn(&mut Model, RoomEvent) -> Handled,
    /// Writes down a host's results as each inning ends.
    pub keep_results: fn(&mut Context),
    pub unfinished: fn(&Scene) -> Vec<Unfinished>,
}

pub struct CareerPart {
    pub migrate: fn(&mut Context),
    pub write_earnings: fn(&mut Model),
    pub update_backup: fn(&mut Model, BackupEvent) -> Handled,
    pub backup_banner: fn(&Scene) -> Html,
}

pub struct Parts {
    pub first: &'static FirstPart,
    pub records: Option<&'static RecordsPart>,
    pub coach: Option<&'static CoachPart>,
    pub links: Option<&'static LinksPart>,
    pub rooms: Option<&'static RoomsPart>,
    pub career: Option<&'static CareerPart>,
    /// By [`Part`], for those that have come.
    openers: [Option<Opener>; Part::ALL.len()],
}

impl Parts {
    pub(super) fn new(first: &'static FirstPart) -> Self {
        Self { first, records: None, coach: None, links: None, rooms: None, career: None, openers: [None; _] }
    }

    pub fn add(&mut self, part: Part, open: Opener) {
        self.openers[part as usize] = Some(open);
    }

    pub fn has(&self, part: Part) -> bool {
        self.openers[part as usize].is_some()
    }

    pub fn is_complete(&self) -> bool {
        self.has(Part::Career)
    }

    /// `None` if no mode or page knows the path.
    pub fn look_up(&self, path: &str) -> Option<Destination> {
        match (self.first.part_for)(path) {
            None => (self.first.open)(path),
            Some(part) => {
                self.openers[part as usize].map_or(Some(Destination::Awaited(part)), |open| open(path))
            }
        }
    }

    /// `None` too if its mode has not come yet.
    pub fn game_at(&self, path: &str) -> Option<GameRoute> {
        if let Destination::Game(game) = self.look_up(path)? { Some(game) } else { None }
    }
}
