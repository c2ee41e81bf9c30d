//! One stage of one park, and the stars that the player has for it.

use baseball_rules::Rules;
use baseball_solver::protocol;
use baseball_solver::protocol::{Opponent, Skill};

use super::parks::STAGES;
use super::{Goal, Lesson, Park, parks, steps};
use crate::i18n::{Scoring, Texts};
use crate::routes::Route;
use crate::store::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    /// By its number.
    Lesson(usize),
    /// A puzzle that needs this skill, and none after it.
    Practice(Skill),
    /// By its grade.
    Puzzle(u8),
    Save(u8),
    /// Under the rules with this text form.
    Game(&'static str),
    /// The same, and under the opponent's own rule.
    Boss(&'static str),
}

impl Play {
    pub fn lesson(self) -> Option<Lesson> {
        if let Self::Lesson(number) = self { Lesson::numbered(number) } else { None }
    }

    pub fn rules(self) -> Rules {
        let rules = match self {
            Self::Lesson(_) => self.lesson().map(Lesson::rules),
            Self::Practice(skill) => Some(skill.rules()),
            Self::Puzzle(grade) => Some(protocol::Puzzle::rules(grade)),
            Self::Save(grade) => Some(protocol::save_rules(grade)),
            Self::Game(rules) | Self::Boss(rules) => rules.parse().ok(),
        };
        rules.unwrap_or(Rules::ROOKIE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub park: Park,
    /// From 1, within its park.
    pub(super) number: usize,
}

impl Stage {
    pub fn number(self) -> usize {
        self.number
    }

    pub fn play(self) -> Play {
        parks::harder(
            self.park.plan().stages[self.number - 1],
            self.park.place(),
            self.number,
            self.park.seasons_before(),
        )
    }

    pub fn is_boss(self) -> bool {
        self == self.park.boss()
    }

    /// Each star needs the goals before it too.
    pub fn goals(self) -> [Goal; 3] {
        match self.play() {
            Play::Game(_) => [Goal::Win, Goal::NoHint, Goal::WastedUpTo(0)],
            // No pitch of a save that is closed out is wasted.
            Play::Boss(_) if self.park.plan().opponent == Some(Opponent::Ace) => {
                [Goal::Win, Goal::MissesUpTo(1), Goal::MissesUpTo(0)]
            }
            Play::Boss(_) => [Goal::Win, Goal::WastedUpTo(1), Goal::WastedUpTo(0)],
            _ => [Goal::Win, Goal::NoHint, Goal::MissesUpTo(0)],
        }
    }

    /// What it is, and a few words more.
    pub fn words(self, t: &Texts, scoring: Scoring) -> (&'static str, String) {
        let play = self.play();
        match play {
            Play::Lesson(_) => {
                (t.puzzle_lesson(), play.lesson().map(|lesson| lesson.name(t, scoring)).unwrap_or_default())
            }
            Play::Practice(skill) => (t.puzzle_name(), Lesson::on(skill).name(t, scoring)),
            Play::Puzzle(grade) => (t.puzzle_name(), t.puzzle_grade(grade)),
            Play::Save(grade) => (t.save_name(), t.puzzle_grade(grade)),
            Play::Game(_) => (t.season_game(), t.rules_in_full(play.rules())),
            Play::Boss(_) => (t.season_boss(), t.batter(self.park.plan().opponent).name.into()),
        }
    }

    pub fn route(self) -> Route {
        Route::new(format_args!("{}/{}", self.park.route(), self.number))
    }

    /// Opens the try that is under way, or a new one in place of one that is over.
    pub fn new_try(self) -> Route {
        Route::new(format_args!("{}/new", self.route()))
    }

    pub fn stored_name(self) -> String {
        format!("stage-{}-{}", self.park.number(), self.number)
    }

    pub fn stored_as(name: &str) -> Option<Self> {
        let (park, number) = name.strip_prefix("stage-")?.split_once('-')?;
        Park::numbered(park.parse().ok()?)?.stages().find(|stage| stage.number.to_string() == number)
    }

    /// From 0, over all seasons.
    pub fn place(self) -> usize {
        (self.park.number() - 1) * STAGES + self.number - 1
    }

    pub fn at(place: usize) -> Option<Self> {
        Park::numbered(place / STAGES + 1)?.stages().nth(place % STAGES)
    }

    /// `None` until it has been passed. An earlier release passed some with no star.
    pub fn stars(self, store: &Store) -> Option<usize> {
        let is_learnt = Lesson::all().any(|lesson| lesson.gave_stars_to(self, store));
        let stored = store.earned(&self.stored_name()).map(|stars| stars.clamp(0, 3) as usize);
        let is_beaten = self.is_boss() && steps(store) >= self.park.number();
        if is_learnt { Some(3) } else { stored.or(is_beaten.then_some(0)) }
    }

    pub fn pass(self, store: &mut Store, stars: usize) {
        store.earn(&self.stored_name(), stars as i64);
        if self.is_boss() {
            store.earn(super::STEPS, self.park.number() as i64);
        }
    }

    /// The present park's opponent can be challenged at any time.
    pub fn is_open(self, store: &Store) -> bool {
        let present = Park::present(store);
        let is_reached =
            || self.park.stages().take(self.number - 1).all(|stage| stage.stars(store).is_some());
        self.park < present
            || self.park == present && (self.is_boss() || self.stars(store).is_some() || is_reached())
    }

    /// Where its ending leads: on through its park, and then to where the player stands.
    pub fn following(self, store: &Store) -> Self {
        let later = self.park.stages().skip(self.number).find(|stage| stage.stars(store).is_none());
        later.filter(|stage| stage.is_open(store)).unwrap_or_else(|| super::next_stage(store))
    }
}
