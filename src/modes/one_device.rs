//! Two people, passing one device.

use std::{convert::Infallible, fmt};

use baseball_rules::{Game, Preset, Rules, Seat};

use super::{Contest, Deal, Mode, Move, Offer, Section, Setup, Shelf, Who, contest, judged};
use crate::{
    i18n::Texts,
    message::{Msg, Notice},
    present::{BoardScene, Scene},
    route::RouteError,
    store::{Terms, Verdict},
    table::{Table, Task},
    view::{Block, BoardView, Confirmation, Control, Icon, Title},
    world::World,
};

#[derive(Clone, Debug, PartialEq)]
pub struct OneDevice(pub Contest);

impl Mode for OneDevice {
    type State = Game;
    type Command = Infallible;
    const SHELF: Option<Shelf> = Some(contest::PEOPLE);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        Some(Contest::parse(path, Preset::Showdown)?.map(Self))
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let t = scene.t;
        let who = Who { id: "device", icon: Icon::Phone, name: t.together, about: t.together_about };
        Section::Versus(who).offers(Contest::tiles(t, |contest| Self(contest).into()))
    }

    fn title(&self, t: &Texts) -> Title {
        self.0.title(t)
    }

    fn setup(&self) -> Setup {
        Setup::new(self, self.0.rules(), self.0.format())
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        Some(Self(self.0.with_rules(rules)))
    }

    fn deal(&self, deal: Deal<Game>, world: &mut World) -> Result<Option<Game>, Notice> {
        self.0.deal(deal.previous, world).map(Some)
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.0.rules(), self.0.format())
    }

    fn table(&self, game: &Game, world: &World) -> Option<Table> {
        let (t, names) = (world.texts(), world.store.settings().names);
        let table = judged::table(game, world);
        let holder = game.chooser().or(game.card().turn()).filter(|_| table.task != Task::Over);
        Some(Table {
            seat: holder.unwrap_or_default(),
            names: Seat::BOTH.map(|seat| names[seat].or(&t.player_in(seat)).into()),
            terms: Terms { names, ..Terms::default() },
            own_secret: None,
            is_shared: true,
            allows_help: false,
            ..table
        })
    }

    fn make(&self, game: &mut Game, the_move: Move, table: &Table, _: &mut World) -> Result<(), Notice> {
        judged::make(game, the_move, table)
    }

    fn dress(&self, game: &Game, scene: &BoardScene, view: &mut BoardView) {
        let (t, table) = (scene.t, scene.table);
        let names = Seat::BOTH.map(|seat| Block::Field(scene.name_field(&t.player_in(seat), seat)));
        view.intro = self.0.intro(scene, names.into(), |contest| Self(contest).into());
        if game.chooser() == Some(Seat::Second) {
            let again = Confirmation::new(t.ask_start_over_duel, t.start_over, Msg::NewGame);
            view.tools.insert(
                1,
                Control::new(t.start_over, again).icon(Icon::Restart).id("start-over").shortcut("N"),
            );
        }
        if let Some(ending) = &mut view.ending {
            let review = |seat: Seat| scene.review_link(&t.with(t.review_of, &table.names[seat]), seat);
            ending.is_win = table.verdict() != Some(Verdict::Draw);
            ending.more = Seat::BOTH.into_iter().filter_map(review).collect();
        }
    }
}

impl fmt::Display for OneDevice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
