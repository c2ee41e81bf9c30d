//! Choosing a secret, to send as a challenge.

use std::convert::Infallible;

use baseball_rules::challenge::Challenge;
use baseball_rules::{Code, Format, Game, Rules, Scorecard, Seat};
use serde::{Deserialize, Serialize};
use yew::Html;

use super::screen;
use crate::components::{Look, SecretView};
use crate::present::{BoardConfig, EndingConfig};
use crate::reducer::{
    BoardScene, Context, Deal, GameMode, Handled, Move, Moves, Notice, Setup, Sharing, Table, Task, Title,
};
use crate::sharing::challenges;
use crate::store::Board;
use crate::{present, sharing};

pub const STEM: &str = "compose";

pub struct Compose(pub Rules);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Composition {
    secret: Option<Code>,
}

impl Compose {
    fn sharing(&self, secret: Code, scene: &BoardScene) -> Sharing {
        // A game with no guesses carries the sender's name.
        let mut unplayed = Game::solo(self.0, secret);
        unplayed.resign(Seat::First);
        let challenge = challenges::new(scene, secret, &unplayed);
        sharing::on_board(scene, challenges::subject(&challenge), Look::Main)
    }
}

impl GameMode for Compose {
    type State = Composition;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        Setup::under(STEM, self.0, Format::Solo)
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        Title::new(t.challenge_compose(), t.rules_name(self.0))
    }

    fn deal(&self, _: Deal<Composition>, _: &mut Context) -> Result<Option<Composition>, Notice> {
        Ok(Some(Composition::default()))
    }

    fn accepts(&self, state: &Composition) -> bool {
        state.secret.is_none_or(|secret| self.0.check_secret(secret.digits()).is_ok())
    }

    fn table(&self, state: &Composition, _: &Context) -> Option<Table> {
        let table = Table::new(Scorecard::solo(self.0));
        Some(Table { task: if state.secret.is_some() { Task::Over } else { Task::Choose }, ..table })
    }

    /// The secret goes with the next deal, and the challenge must still be known as this player's.
    fn advance(&self, state: &mut Composition, board: &mut Board, cx: &mut Context) {
        if let Some(secret) = state.secret
            && cx.ensure_me().is_ok()
        {
            let challenge = Challenge::new(self.0, secret, challenges::serial(&board.id));
            cx.store.edit_me(|me| me.note_challenge(challenge.id()));
        }
    }

    fn view(&self, state: &Composition, scene: &BoardScene) -> Html {
        let t = scene.t;
        let secrets = state.secret.map(|secret| vec![SecretView::new(t.ending_secret_was(), secret)]);
        let ending = EndingConfig { secrets, ..EndingConfig::saying(t.challenge_ready(), false) };
        let board = present::board(scene, BoardConfig { is_quiet: true, ending, ..BoardConfig::default() });
        screen::compose(
            t,
            board,
            self.0,
            state.secret.map(|secret| self.sharing(secret, scene)).unwrap_or_default(),
        )
    }
}

impl Moves for Composition {
    fn apply_move(&mut self, the_move: Move, _: &Table, _: &mut Context) -> Handled {
        if let Move::Enter(secret) = the_move {
            self.secret = Some(secret);
        }
        Ok(())
    }
}
