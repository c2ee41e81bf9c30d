//! A mode and its game, with their types erased. The rest of the reducer works with these.

use std::any::Any;
use std::rc::Rc;

use baseball_solver::protocol::Question;
use serde::Serialize;
use serde_json::Value;
use yew::Html;

use super::{
    AnyMsg, BoardScene, Context, Deal, Destination, GameMode, Handled, Moves, Notice, Scene, Setup, Table,
    Title,
};
use crate::store::{Board, Record, decode};

/// The route of a game, as its mode has read it.
#[derive(Clone)]
pub struct GameRoute {
    pub setup: Rc<Setup>,
    pub(super) mode: Rc<dyn AnyMode>,
}

impl GameRoute {
    pub fn new(mode: impl GameMode) -> Self {
        Self { setup: Rc::new(mode.setup()), mode: Rc::new(mode) }
    }

    pub fn title(&self, cx: &Context) -> Title {
        self.mode.title(cx)
    }

    pub fn view_without_table(&self, scene: &Scene) -> Option<Html> {
        self.mode.view_without_table(scene)
    }

    /// The record of the only game that this route has, once that has been played.
    pub fn record(&self, cx: &Context) -> Option<Record> {
        let Setup { kind, rules, fixed, .. } = &*self.setup;
        let id = &fixed.as_ref()?.id;
        match cx.parts.records {
            Some(part) => (part.find_record)(&cx.store, kind.as_ref()?, (*rules)?, id),
            None => cx.store.recent_record(id).cloned(),
        }
    }

    /// A stored board, as opened by way of this route. `None` if its game is not a legal one of this route.
    pub fn restore(&self, stored: &Board) -> Option<OpenBoard> {
        let play = self.mode.clone().restore(&stored.state)?;
        Some(OpenBoard { game: self.clone(), board: Board { state: Value::Null, ..stored.clone() }, play })
    }

    /// Its board has no id yet.
    pub(super) fn deal(
        &self,
        previous: Option<&OpenBoard>,
        record: Option<&Record>,
        cx: &mut Context,
    ) -> Result<Option<OpenBoard>, Notice> {
        let play = self.mode.clone().deal(previous.map(|open| open.play.state()), record, cx)?;
        Ok(play.map(|play| OpenBoard { game: self.clone(), board: self.setup.blank_board(), play }))
    }
}

impl Setup {
    fn blank_board(&self) -> Board {
        Board { name: self.board.clone(), route: self.route.path().into(), ..Board::default() }
    }
}

impl Context {
    /// Stores a game that is ready to be played, in place of whatever its route has.
    pub fn store_game<M: GameMode>(&mut self, mode: &M, state: &M::State) -> Handled {
        let board = Board { id: self.draw_id()?, ..mode.setup().blank_board() };
        self.store_board(board, state);
        Ok(())
    }

    /// Stores a board that is not the open one.
    pub fn store_board(&mut self, board: Board, state: &impl Serialize) {
        if let Ok(state) = serde_json::to_value(state) {
            self.store.put(Board { state, ..board });
        }
    }
}

/// A board, with its game read by its mode.
pub struct OpenBoard {
    pub game: GameRoute,
    /// Its `state` is empty, since `play` has that.
    pub board: Board,
    pub(super) play: Box<dyn AnyPlay>,
}

impl OpenBoard {
    /// A stored board, as opened by way of its own route.
    pub fn of(stored: &Board, cx: &Context) -> Option<Self> {
        cx.parts.game_at(&stored.route)?.restore(stored)
    }

    /// Its mode's table, with what the board adds. Hard mode follows the setting until the first guess.
    pub fn table(&self, cx: &Context) -> Option<Table> {
        let mut table = self.play.table(cx)?;
        let is_fresh = table.card.rows.is_empty() && !table.card.is_over();
        table.terms.hard |=
            table.allows_hard_mode && if is_fresh { cx.store.settings().hard } else { self.board.hard };
        Some(table)
    }

    pub fn view(&self, scene: &Scene, table: &Table) -> Html {
        self.play.view(&BoardScene { scene, game: &self.game, board: &self.board, table })
    }

    /// `None` if JSON cannot hold the game, in which case the stored copy must be left as it is.
    pub fn to_store(&self) -> Option<Board> {
        Some(Board { state: self.play.to_store()?, ..self.board.clone() })
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        self.play.advance(&mut self.board, cx);
    }
}

/// The methods of [`GameMode`] that need no game.
pub(super) trait AnyMode {
    fn title(&self, cx: &Context) -> Title;
    fn redirect(&self, cx: &Context) -> Option<Destination>;
    fn on_open(&self, cx: &mut Context);
    fn game_in_room(&self, cx: &Context) -> Option<String>;
    fn standing_question(&self, cx: &Context) -> Option<Question>;
    fn view_without_table(&self, scene: &Scene) -> Option<Html>;
    fn restore(self: Rc<Self>, stored: &Value) -> Option<Box<dyn AnyPlay>>;
    fn deal(
        self: Rc<Self>,
        previous: Option<&dyn Any>,
        record: Option<&Record>,
        cx: &mut Context,
    ) -> Result<Option<Box<dyn AnyPlay>>, Notice>;
}

impl<M: GameMode> AnyMode for M {
    fn title(&self, cx: &Context) -> Title {
        GameMode::title(self, cx)
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        GameMode::redirect(self, cx)
    }

    fn on_open(&self, cx: &mut Context) {
        GameMode::on_open(self, cx);
    }

    fn game_in_room(&self, cx: &Context) -> Option<String> {
        GameMode::game_in_room(self, cx)
    }

    fn standing_question(&self, cx: &Context) -> Option<Question> {
        GameMode::standing_question(self, cx)
    }

    fn view_without_table(&self, scene: &Scene) -> Option<Html> {
        GameMode::view_without_table(self, scene)
    }

    fn restore(self: Rc<Self>, stored: &Value) -> Option<Box<dyn AnyPlay>> {
        let state = decode(stored).filter(|state| self.accepts(state))?;
        Some(Box::new(Play { mode: self, state }))
    }

    fn deal(
        self: Rc<Self>,
        previous: Option<&dyn Any>,
        record: Option<&Record>,
        cx: &mut Context,
    ) -> Result<Option<Box<dyn AnyPlay>>, Notice> {
        let previous = previous.and_then(|state| state.downcast_ref());
        let state = GameMode::deal(&*self, Deal { previous, record }, cx)?;
        Ok(state.map(|state| Box::new(Play { mode: self, state }) as _))
    }
}

/// The methods of [`GameMode`] that need a game.
pub(super) trait AnyPlay {
    fn state(&self) -> &dyn Any;
    fn moves(&mut self) -> &mut dyn Moves;
    fn to_store(&self) -> Option<Value>;
    fn table(&self, cx: &Context) -> Option<Table>;
    fn handle(&mut self, msg: &AnyMsg, board: &mut Board, cx: &mut Context) -> Handled;
    fn paste(&mut self, text: &str, cx: &mut Context) -> Option<Handled>;
    fn question(&self, board: &Board, cx: &Context) -> Option<Question>;
    fn advance(&mut self, board: &mut Board, cx: &mut Context);
    fn view(&self, scene: &BoardScene) -> Html;
}

struct Play<M: GameMode> {
    mode: Rc<M>,
    state: M::State,
}

impl<M: GameMode> AnyPlay for Play<M> {
    fn state(&self) -> &dyn Any {
        &self.state
    }

    fn moves(&mut self) -> &mut dyn Moves {
        &mut self.state
    }

    fn to_store(&self) -> Option<Value> {
        serde_json::to_value(&self.state).ok()
    }

    fn table(&self, cx: &Context) -> Option<Table> {
        self.mode.table(&self.state, cx)
    }

    fn handle(&mut self, msg: &AnyMsg, board: &mut Board, cx: &mut Context) -> Handled {
        msg.downcast().map_or(Ok(()), |msg| self.mode.handle(&mut self.state, msg, board, cx))
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Option<Handled> {
        self.mode.paste(&mut self.state, text, cx)
    }

    fn question(&self, board: &Board, cx: &Context) -> Option<Question> {
        self.mode.question(&self.state, board, cx)
    }

    fn advance(&mut self, board: &mut Board, cx: &mut Context) {
        self.mode.advance(&mut self.state, board, cx);
    }

    fn view(&self, scene: &BoardScene) -> Html {
        self.mode.view(&self.state, scene)
    }
}
