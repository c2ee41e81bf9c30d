//! A friend's secret, from a link. The link that is sent back opens both games, side by side.

mod comparison;

use std::{convert::Infallible, fmt};

use baseball_rules::{
    Code, Format, Game, Seat,
    challenge::{self as link, Attempt},
};

use super::{Deal, Fixed, Mode, Move, Offer, Setup, Shelf, judged, path, solo::Solo};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::Board,
    table::Table,
    view::{Block, BoardView, Control, PageView, Title},
    world::World,
};

const SHELF: Shelf = Shelf::new("challenge", |t| t.kind_challenges);

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge(pub Box<link::Challenge>);

/// A challenge at the secret of the game on the board.
pub fn link(scene: &BoardScene, secret: Code, sender: Option<Attempt>) -> Route {
    let (rules, serial) = (scene.table.card.rules, serial(&scene.board.id));
    Challenge(Box::new(link::Challenge { rules, secret, serial, sender, reply: None })).into()
}

/// This player's finished game, as a link would carry it.
pub fn attempt(scene: &BoardScene, game: &Game) -> Option<Attempt> {
    Attempt::new(scene.settings.names[Seat::First].clone(), scene.board.assisted, game)
}

/// The serial of a challenge that is made from the game with this id.
fn serial(id: &str) -> u16 {
    Board::seed(id) as u16
}

impl Challenge {
    fn game_id(&self) -> String {
        format!("challenge-{}", self.0.id())
    }

    fn with_reply(&self, reply: Option<Attempt>) -> Route {
        Self(Box::new(link::Challenge { reply, ..(*self.0).clone() })).into()
    }

    fn play_alone(&self, t: &Texts) -> Control {
        Control::new(t.new_game, Route::from(Solo(self.0.rules))).main().id("new-game").shortcut("N")
    }
}

impl Mode for Challenge {
    type State = Game;
    type Command = Infallible;
    const SHELF: Option<Shelf> = Some(SHELF);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        let challenge = link::Challenge::from_token(path::token_after(path, "c")?);
        Some(challenge.map(|challenge| Self(Box::new(challenge))).map_err(RouteError::Link))
    }

    /// It is reached by a link.
    fn offers(_: &Scene) -> Vec<Offer> {
        Vec::new()
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.challenge, t.rules_name(self.0.rules).into())
    }

    fn setup(&self) -> Setup {
        Setup {
            board: self.0.reply.is_none().then(|| format!("c/{}", self.0.id())),
            rules: Some(self.0.rules),
            format: Some(Format::Solo),
            fixed: Some(Fixed { id: self.game_id(), day: None }),
            ..Setup::default()
        }
    }

    fn deal(&self, deal: Deal<Game>, _: &mut World) -> Result<Option<Game>, Notice> {
        Ok(Some(judged::once(self.0.rules, self.0.secret, deal.record)))
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.0.rules, Format::Solo)
    }

    fn table(&self, game: &Game, world: &World) -> Option<Table> {
        Some(judged::table(game, world))
    }

    fn make(&self, game: &mut Game, the_move: Move, table: &Table, _: &mut World) -> Result<(), Notice> {
        judged::make(game, the_move, table)
    }

    fn dress(&self, game: &Game, scene: &BoardScene, view: &mut BoardView) {
        let (t, sender) = (scene.t, self.0.sender.as_ref());
        let Some(ending) = &mut view.ending else {
            let sent = sender.map(|sender| comparison::result(t, sender, t.friend));
            view.prompt = sent.or_else(|| Some(t.with(t.challenged_by, &t.friend)));
            return;
        };
        let mine = attempt(scene, game);
        if let (Some(mine), Some(theirs)) = (&mine, sender) {
            view.cover = vec![Block::Comparison(comparison::columns(scene, Some(mine), Some(theirs)))];
        }
        ending.next = self.play_alone(t);
        ending
            .lead_with(scene.share_result(t.send_back, t.challenge, &self.with_reply(mine)).id("challenge"));
    }

    fn page(&self, scene: &Scene) -> Option<PageView> {
        Some(comparison::page(self, scene))
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "c/{}", self.0.to_token())
    }
}
