//! Choosing a secret, to send as a challenge.

use std::{convert::Infallible, fmt};

use baseball_rules::{Code, Format, Game, Preset, Rules, Scorecard, Seat, challenge::Challenge};
use serde::{Deserialize, Serialize};

use super::{Deal, Mode, Move, Offer, Section, Setup, Shelf, challenge, circles, path};
use crate::{
    i18n::Texts,
    message::{Msg, Notice},
    present::{BoardScene, Parcel, Scene},
    route::RouteError,
    store::Board,
    table::{Table, Task},
    view::{Block, BoardView, Confirmation, Control, Icon, LinkTile, Secret, Title},
    world::World,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Compose(pub Rules);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Composition {
    secret: Option<Code>,
}

impl Mode for Compose {
    type State = Composition;
    type Command = Infallible;
    const SHELF: Option<Shelf> = None;

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        Some(path::rules_after(path, "compose", Preset::Classic)?.map(Self))
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let t = scene.t;
        Section::Friends.offers([LinkTile::new(
            Icon::Send,
            t.compose,
            t.about_compose,
            Self(Preset::Classic.rules()),
        )])
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.compose, t.rules_name(self.0).into())
    }

    fn setup(&self) -> Setup {
        Setup::new(self, self.0, Format::Solo)
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        Some(Self(rules))
    }

    fn deal(&self, _: Deal<Composition>, _: &mut World) -> Result<Option<Composition>, Notice> {
        Ok(Some(Composition::default()))
    }

    fn accepts(&self, state: &Composition) -> bool {
        state.secret.is_none_or(|secret| self.0.check_secret(secret.digits()).is_ok())
    }

    fn table(&self, state: &Composition, _: &World) -> Option<Table> {
        let table = Table::new(Scorecard::new(self.0, Format::Solo, Seat::First), Default::default());
        Some(Table { task: if state.secret.is_some() { Task::Over } else { Task::Choose }, ..table })
    }

    fn make(&self, state: &mut Composition, the_move: Move, _: &Table, _: &mut World) -> Result<(), Notice> {
        if let Move::Enter(secret) = the_move {
            state.secret = Some(secret);
        }
        Ok(())
    }

    /// The secret goes with the next deal, and the challenge must still be known as this player's.
    fn advance(&self, state: &mut Composition, board: &mut Board, world: &mut World) {
        if let Some(secret) = state.secret.filter(|_| world.meet_me().is_ok()) {
            let link = Challenge {
                rules: self.0,
                secret,
                serial: challenge::serial(&board.id),
                sender: None,
                reply: None,
            };
            world.store.edit_me(|me| me.note_challenge(link.id()));
        }
    }

    fn dress(&self, state: &Composition, scene: &BoardScene, view: &mut BoardView) {
        let t = scene.t;
        view.prompt = None;
        view.intro = vec![Block::Heading(t.about_compose.into()), Block::aside(t.rules_in_full(self.0))];
        if let (Some(ending), Some(secret)) = (&mut view.ending, state.secret) {
            ending.headline = t.challenge_ready.into();
            ending.secrets = vec![Secret::new(t.secret_was, secret)];

            ending.next =
                Control::new(t.new_secret, Confirmation::new(t.ask_new_secret, t.new_secret, Msg::NewGame))
                    .id("new-game");
            // A game with no guesses carries the sender's name.
            let mut unplayed = Game::solo(self.0, secret);
            unplayed.resign(Seat::First);
            let (challenge, words) =
                (challenge::new(scene, secret, &unplayed), t.with(t.challenge_text_of, &scene.own_name()));
            let parcel = Parcel::new(t.send_it, "challenge", format!("⚾ {words}"), challenge.clone().into());
            circles::address_parcel(scene, challenge.subject(), parcel).lead(scene, view);
        }
    }
}

impl fmt::Display for Compose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "compose/{}", self.0)
    }
}
