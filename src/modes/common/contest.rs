//! A race or a duel, whoever plays it.

use baseball_rules::{Format, Game, Preset, Rules, Seat, Series};
use yew::Html;

use super::screen;
use crate::i18n::Texts;
use crate::reducer::{BoardScene, Context, Notice, RouteError, Setup, Title, path};
use crate::routes;
use crate::routes::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Race(Rules),
    Duel(Rules),
}

/// Starts the count of wins between two players again.
#[derive(Clone, PartialEq)]
pub struct ResetSeries;

impl Contest {
    /// Reads `race/RULES` or `duel/RULES`. `usual_race` is for a path with no rules.
    pub fn parse(path: &str, usual_race: Rules) -> Option<Result<Self, RouteError>> {
        let race = path::rules_after(path, "race", usual_race).map(|rules| rules.map(Self::Race));
        race.or_else(|| Some(path::rules_after(path, "duel", Rules::CLASSIC)?.map(Self::Duel)))
    }

    pub fn rules(self) -> Rules {
        let (Self::Race(rules) | Self::Duel(rules)) = self;
        rules
    }

    /// Its format, where the players take turns.
    pub fn format(self) -> Format {
        match self {
            Self::Race(_) => Format::Race,
            Self::Duel(_) => Format::Duel,
        }
    }

    /// Its path before the rules.
    pub fn stem(self) -> &'static str {
        match self {
            Self::Race(_) => "race",
            Self::Duel(_) => "duel",
        }
    }

    /// `prefix` is what stands before the stem in its route.
    pub fn setup(self, prefix: &str) -> Setup {
        Setup {
            keeps_preset_wording: self == Self::Race(Preset::Showdown.rules()),
            ..Setup::under(&[prefix, self.stem()].concat(), self.rules(), self.format())
        }
    }

    pub fn route(self, prefix: &str) -> Route {
        routes::under(&[prefix, self.stem()].concat(), self.rules())
    }

    pub fn title(self, t: &Texts) -> Title {
        Title::new(t.format(self.format()), t.rules_name(self.rules()))
    }

    /// A rematch swaps who starts.
    pub fn deal(self, previous: Option<&Game>, cx: &mut Context) -> Result<Game, Notice> {
        let starter = match previous.map(Game::card) {
            Some(card) if card.is_over() => card.starter.other(),
            Some(card) => card.starter,
            None => Seat::First,
        };
        Ok(match self {
            Self::Race(rules) => Game::race(rules, cx.draw_secret(rules)?, starter),
            Self::Duel(rules) => Game::duel(rules, starter),
        })
    }

    pub fn intro(self, scene: &BoardScene, choices: Html) -> Html {
        let stem = if self == Self::Race(Preset::Showdown.rules()) {
            scene.game.setup.stem.as_deref()
        } else {
            None
        };
        screen::contest_intro(scene.t, self, choices, stem, scene.board.series != Series::default())
    }
}
