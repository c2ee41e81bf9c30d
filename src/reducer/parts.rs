//! The app is downloaded in parts. The first one reaches a later one only through that part's table of functions, and
//! has a table only once it has come. So whatever only a table leads to is in its part, and cannot be called early.

use baseball_rules::Game;
use yew::Html;

use super::backup::BackupEvent;
use super::coach::CoachEvent;
use super::room::RoomEvent;
use super::{
    BoardScene, Coaching, Context, Destination, GameRoute, Model, Notice, Opener, Scene, Sharing, Unfinished,
};
use crate::routes::Route;
use crate::store::Sent;

/// `src/app/parts.rs` says which routes each one opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Home,
    Coach,
    Links,
    Rooms,
    /// Its code reads the boards of every mode, so it is asked for once all the others have come.
    Career,
}

impl Part {
    pub const ALL: [Self; 5] = [Self::Home, Self::Coach, Self::Links, Self::Rooms, Self::Career];

    /// Itself, and the parts that must come before it.
    pub fn with_needs(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&part| part == self || self == Self::Career)
    }
}

pub struct FirstPart {
    pub open: Opener,
    /// The later part that opens a path, if one does.
    pub part_for: fn(&str) -> Option<Part>,
    /// Where a first visit lands.
    pub first_game: fn() -> Route,
}

pub struct HomePart {
    pub open: Opener,
}

pub struct CoachPart {
    pub open: Opener,
    pub update: fn(&mut Model, CoachEvent),
    pub coaching: fn(&BoardScene) -> Coaching,
}

pub struct LinksPart {
    pub open: Opener,
    pub note_sent: fn(&mut Context, &Sent),
    /// Gives the player an id once a game has ended, since its link says whose it is.
    pub introduce: fn(&mut Model) -> Result<(), Notice>,
    /// Of a game for one. The flag says whether sending is the ending's main button.
    pub sharing: fn(&BoardScene, &Game, bool) -> Sharing,
    /// How the player's friends stand at the game with this route.
    pub news: fn(&Scene, &Route) -> Option<String>,
    pub unfinished: fn(&Scene) -> Vec<Unfinished>,
}

pub struct RoomsPart {
    pub open: Opener,
    pub update: fn(&mut Model, RoomEvent) -> Result<(), Notice>,
    /// Writes down a host's results as each inning ends.
    pub keep_results: fn(&mut Context),
    pub unfinished: fn(&Scene) -> Vec<Unfinished>,
}

pub struct CareerPart {
    pub open: Opener,
    /// Rewrites what an earlier release stored.
    pub migrate: fn(&mut Context),
    pub write_earnings: fn(&mut Model),
    pub update_backup: fn(&mut Model, BackupEvent) -> Result<(), Notice>,
    pub backup_banner: fn(&Scene) -> Html,
}

pub struct Parts {
    pub first: &'static FirstPart,
    pub home: Option<&'static HomePart>,
    pub coach: Option<&'static CoachPart>,
    pub links: Option<&'static LinksPart>,
    pub rooms: Option<&'static RoomsPart>,
    pub career: Option<&'static CareerPart>,
}

impl Parts {
    pub(super) fn new(first: &'static FirstPart) -> Self {
        Self { first, home: None, coach: None, links: None, rooms: None, career: None }
    }

    fn opener(&self, part: Part) -> Option<Opener> {
        Some(match part {
            Part::Home => self.home?.open,
            Part::Coach => self.coach?.open,
            Part::Links => self.links?.open,
            Part::Rooms => self.rooms?.open,
            Part::Career => self.career?.open,
        })
    }

    pub fn has(&self, part: Part) -> bool {
        self.opener(part).is_some()
    }

    pub fn is_complete(&self) -> bool {
        self.has(Part::Career)
    }

    pub fn first_game(&self) -> Route {
        (self.first.first_game)()
    }

    /// `None` if no mode or page knows the path.
    pub fn look_up(&self, path: &str) -> Option<Destination> {
        match (self.first.part_for)(path) {
            None => (self.first.open)(path),
            Some(part) => self.opener(part).map_or(Some(Destination::Awaited(part)), |open| open(path)),
        }
    }

    /// `None` too if its mode has not come yet.
    pub fn game_at(&self, path: &str) -> Option<GameRoute> {
        if let Destination::Game(game) = self.look_up(path)? { Some(game) } else { None }
    }
}
