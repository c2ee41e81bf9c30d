//! What the modes for two players have in common.

use std::fmt;

use baseball_rules::{Format, Game, Preset, Rules, Seat, Series};

use super::{Shelf, path};
use crate::{
    i18n::Texts,
    message::{Msg, Notice},
    present::{BoardScene, parts},
    route::{Route, RouteError},
    view::{Block, Control, Icon, LinkTile, Title},
    world::World,
};

pub const PEOPLE: Shelf = Shelf::new("person", |t| t.kind_people);

/// A race or a duel, and its rules. It prints as the end of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Race(Rules),
    Duel(Rules),
}

impl Contest {
    /// Reads `race/RULES` or `duel/RULES`. `usual_race` is for a path with no rules.
    pub fn parse(path: &str, usual_race: Preset) -> Option<Result<Self, RouteError>> {
        let race = path::rules_after(path, "race", usual_race).map(|rules| rules.map(Self::Race));
        race.or_else(|| Some(path::rules_after(path, "duel", Preset::Classic)?.map(Self::Duel)))
    }

    /// The ways to play someone, each with the route that `route_of` gives it.
    pub fn tiles(t: &Texts, route_of: impl Fn(Self) -> Route) -> [LinkTile; 3] {
        let [rookie, classic, showdown] =
            [Preset::Rookie, Preset::Classic, Preset::Showdown].map(Preset::rules);
        [
            LinkTile::new(Icon::Flag, t.race, t.about_race, route_of(Self::Race(rookie))),
            LinkTile::new(Icon::Swap, t.duel, t.duel_in_short, route_of(Self::Duel(classic))),
            LinkTile::new(Icon::Bolt, t.showdown, t.showdown_about, route_of(Self::Race(showdown))),
        ]
    }

    pub fn rules(self) -> Rules {
        let (Self::Race(rules) | Self::Duel(rules)) = self;
        rules
    }

    pub fn with_rules(self, rules: Rules) -> Self {
        match self {
            Self::Race(_) => Self::Race(rules),
            Self::Duel(_) => Self::Duel(rules),
        }
    }

    /// Its format, where the players take turns.
    pub fn format(self) -> Format {
        match self {
            Self::Race(_) => Format::Race,
            Self::Duel(_) => Format::Duel,
        }
    }

    pub fn title(self, t: &Texts) -> Title {
        Title::new(t.format(self.format()), t.rules_name(self.rules()).into())
    }

    /// A rematch swaps who starts.
    pub fn deal(self, previous: Option<&Game>, world: &mut World) -> Result<Game, Notice> {
        let starter = match previous.map(Game::card) {
            Some(card) if card.is_over() => card.starter.other(),
            Some(card) => card.starter,
            None => Seat::First,
        };
        Ok(match self {
            Self::Race(rules) => Game::race(rules, world.draw_secret(rules)?, starter),
            Self::Duel(rules) => Game::duel(rules, starter),
        })
    }

    /// What is said before the first row, around a mode's own `choices`. `route_of` leads to other rules.
    pub fn intro(
        self,
        scene: &BoardScene,
        choices: Vec<Block>,
        route_of: impl Fn(Self) -> Route,
    ) -> Vec<Block> {
        let t = scene.t;
        let mut intro =
            vec![Block::text(t.about(self.format())), Block::aside(t.rules_in_words(self.rules()))];
        intro.extend(choices);
        if self == Self::Race(Preset::Showdown.rules()) {
            intro.push(parts::showdown_advice(t, |rules| route_of(self.with_rules(rules)).into()));
        }
        if scene.board.series != Series::default() {
            intro.push(Control::new(t.reset_series, Msg::ResetSeries).id("reset-series").into());
        }
        intro
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Race(rules) => write!(f, "race/{rules}"),
            Self::Duel(rules) => write!(f, "duel/{rules}"),
        }
    }
}
