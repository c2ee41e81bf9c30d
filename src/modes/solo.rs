//! Alone, against a secret that the computer draws.

use std::{convert::Infallible, fmt};

use baseball_rules::{Format, Game, Preset, Rules, Seat};

use super::{Address, Deal, Mode, Move, Offer, Section, Setup, Shelf, challenge, circles, judged, path};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene, parts},
    route::{Route, RouteError},
    table::Table,
    view::{BoardView, Icon, LinkTile, Title},
    world::World,
};

pub const SHELF: Shelf = Shelf::new("solo", |t| t.kind_solo);

#[derive(Clone, Debug, PartialEq)]
pub struct Solo(pub Rules);

impl Mode for Solo {
    type State = Game;
    type Command = Infallible;
    const SHELF: Option<Shelf> = Some(SHELF);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        Some(path::rules_after(path, "solo", Preset::Rookie)?.map(Self))
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let t = scene.t;
        let preset = |preset: Preset| parts::preset_tile(t, preset, Self(preset.rules()));
        let picker = Route::Picker(Address::Solo(Self(Preset::Rookie.rules())));
        let custom = LinkTile::new(Icon::Sliders, t.custom, t.custom_about, picker);
        Section::Play
            .offers([Preset::Rookie, Preset::Classic, Preset::Pro].map(preset).into_iter().chain([custom]))
    }

    fn title(&self, t: &Texts) -> Title {
        Title {
            family: t.solo.into(),
            ..Title::new(t.rules_name(self.0), t.with(t.digit_count, &self.0.length()))
        }
    }

    fn setup(&self) -> Setup {
        Setup::new(self, self.0, Format::Solo)
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        Some(Self(rules))
    }

    fn deal(&self, _: Deal<Game>, world: &mut World) -> Result<Option<Game>, Notice> {
        Ok(Some(Game::solo(self.0, world.draw_secret(self.0)?)))
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.0, Format::Solo)
    }

    fn table(&self, game: &Game, world: &World) -> Option<Table> {
        Some(Table { allows_hard_mode: true, ..judged::table(game, world) })
    }

    fn make(&self, game: &mut Game, the_move: Move, table: &Table, _: &mut World) -> Result<(), Notice> {
        judged::make(game, the_move, table)
    }

    fn dress(&self, game: &Game, scene: &BoardScene, view: &mut BoardView) {
        // A beginner's first screen teaches the rules, and nothing else.
        view.intro
            .extend((!scene.world.store.is_new()).then(|| parts::hard_mode(scene)).into_iter().flatten());
        if let Some(secret) = game.revealed(Seat::First) {
            let (t, challenge) = (scene.t, challenge::new(scene, secret, game));
            let parcel = scene.result_parcel(
                t.send_challenge,
                "challenge",
                &t.rules_label(self.0),
                challenge.clone().into(),
            );
            circles::address_parcel(scene, challenge.subject(), parcel).offer(scene, view);
        }
    }
}

impl fmt::Display for Solo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "solo/{}", self.0)
    }
}
