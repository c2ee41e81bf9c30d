//! The season: its parks and stages, and how far the player has come.

mod goal;
mod kit;
mod league;
mod lessons;
mod parks;
mod stage;

use baseball_rules::Date;
pub use goal::{Goal, Showing};
pub use kit::{KIT, Prize};
pub(super) use league::has_matched_the_dodger;
pub use lessons::Lesson;
pub use parks::{PARKS, Plan};
pub use stage::{Play, Stage};

use crate::i18n::Texts;
use crate::routes::Route;
use crate::store::{Earned, Store};

/// The stored name of the opponents beaten.
pub(super) const STEPS: &str = "league";
/// Nobody plays so many. It only bounds what a route or a file can claim.
const MOST_PARKS: usize = 80_000;

/// The opponents beaten, over all seasons.
pub fn steps(store: &Store) -> usize {
    league::steps_after(store.earned(STEPS).unwrap_or(0).clamp(0, MOST_PARKS as i64 - 1) as usize, store)
}

pub fn has_begun(store: &Store) -> bool {
    ["stage-", "lesson-", STEPS].into_iter().any(|name| store.has_earned_any(name))
}

pub fn rank(t: &Texts, steps: usize) -> String {
    match steps / PARKS.len() {
        0 | 1 => t.season_rank()[steps.min(PARKS.len())].into(),
        titles => format!("{} ×{titles}", t.season_rank()[PARKS.len()]),
    }
}

pub fn total_stars(store: &Store) -> usize {
    let is_later = |Earned { name, .. }: &&Earned| {
        let park = name.strip_prefix("stage-").and_then(|rest| rest.split('-').next()?.parse::<usize>().ok());
        park > Some(PARKS.len())
    };
    let later = store.all().filter(is_later).map(|earned| earned.value.clamp(0, 3) as usize);
    Park::first_season().map(|park| park.stars(store)).chain(later).sum()
}

/// The first stage of the present park that has not been passed.
pub fn next_stage(store: &Store) -> Stage {
    let park = Park::present(store);
    let first = park.stages().find(|stage| stage.stars(store).is_none());
    first.unwrap_or(park.boss())
}

/// Its number, from 1. The second season's first park is the ninth.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Park(usize);

impl Park {
    pub fn numbered(number: usize) -> Option<Self> {
        (1..=MOST_PARKS).contains(&number).then_some(Self(number))
    }

    pub fn present(store: &Store) -> Self {
        Self(steps(store) + 1)
    }

    /// The park of a date's daily, which is the same for everyone.
    pub fn of_day(date: Date) -> Self {
        Self(1 + date.ordinal() as usize % PARKS.len())
    }

    pub fn first_season() -> impl Iterator<Item = Self> {
        Self(1).season()
    }

    pub fn number(self) -> usize {
        self.0
    }

    /// From 0, within its season.
    pub fn place(self) -> usize {
        (self.0 - 1) % PARKS.len()
    }

    pub fn seasons_before(self) -> usize {
        (self.0 - 1) / PARKS.len()
    }

    /// All the parks of its season.
    pub fn season(self) -> impl Iterator<Item = Self> {
        (self.0 - self.place()..).take(PARKS.len()).map(Self)
    }

    pub fn plan(self) -> &'static Plan {
        &PARKS[self.place()]
    }

    pub fn name(self, t: &Texts) -> &'static str {
        t.park_name()[self.place()]
    }

    /// What it teaches. Later seasons have no lessons.
    pub fn about(self, t: &Texts) -> &'static str {
        if self.seasons_before() == 0 { t.park_about()[self.place()] } else { t.season_next_about() }
    }

    pub fn route(self) -> Route {
        Route::new(format_args!("season/{}", self.0))
    }

    pub fn stages(self) -> impl Iterator<Item = Stage> {
        (1..=parks::STAGES).map(move |number| Stage { park: self, number })
    }

    pub fn boss(self) -> Stage {
        Stage { park: self, number: parks::STAGES }
    }

    pub fn stars(self, store: &Store) -> usize {
        self.stages().filter_map(|stage| stage.stars(store)).sum()
    }
}
