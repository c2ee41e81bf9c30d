//! A stage that is a whole game. Winning passes it, and its stars follow from the rows at once.

use std::marker::PhantomData;

use baseball_rules::{Scorecard, Seat};
use baseball_solver::protocol::Question;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yew::Html;

use super::{cost, moments, screen, stage_view};
use crate::career::season::{Showing, Stage};
use crate::career::{kind, season};
use crate::present::BoardConfig;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Highlight, Move, Moves, Notice, Setup, Table,
    Task, Title,
};
use crate::store::{Board, Verdict};

pub trait WholeGame: Moves + Serialize + DeserializeOwned + 'static {
    fn deal(stage: Stage, cx: &mut Context) -> Result<Self, Notice>;

    fn is_of(&self, stage: Stage) -> bool;

    fn table(&self, stage: Stage, cx: &Context) -> Table;

    /// The rows that the player has been told, or `None` if no pitch of this game counts as wasted.
    fn known(&self, table: &Table) -> Option<Scorecard> {
        Some(table.card.clone())
    }

    /// The rows at its start that the player did not throw.
    fn given_rows(&self) -> usize {
        0
    }

    fn question(&self, _: &Board, _: &Context) -> Option<Question> {
        None
    }

    fn advance(&mut self, _: Stage, _: &mut Board, _: &mut Context) {}

    /// The board, and what stands under its rows.
    fn view(&self, _: &BoardScene) -> (BoardConfig, Option<Html>) {
        Default::default()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Try<G> {
    #[serde(flatten)]
    game: G,
    /// The park's opponent had been passed before this game, which then promotes nobody.
    #[serde(default)]
    is_replay: bool,
    /// The places of the pitches whose scores were known before they were thrown.
    #[serde(default)]
    wasted: Vec<usize>,
    /// The tries that were lost just before this one.
    #[serde(default)]
    misses: usize,
    #[serde(default)]
    moments_seen: usize,
}

/// Ends the staged moment at this place. A second tap that was meant for it ends no other.
#[derive(Clone, PartialEq)]
pub struct Skip(pub usize);

pub struct Whole<G> {
    stage: Stage,
    game: PhantomData<G>,
}

impl<G: WholeGame> Whole<G> {
    pub fn open(stage: Stage) -> Destination {
        Destination::game(Self { stage, game: PhantomData })
    }
}

fn is_won(table: &Table) -> bool {
    table.verdict() == Some(Verdict::Won)
}

impl<G> Try<G> {
    fn showing(&self, table: &Table, board: &Board) -> Showing {
        let is_lost = table.task == Task::Over && !is_won(table);
        Showing { is_lost, has_had_a_hint: board.assisted, wasted: self.wasted.len(), misses: self.misses }
    }
}

impl<G: WholeGame> GameMode for Whole<G> {
    type State = Try<G>;
    type Msg = Skip;

    fn setup(&self) -> Setup {
        let (setup, park) = (Setup::alone(self.stage.route(), self.stage.play().rules()), self.stage.park);
        match (self.stage.is_boss(), park.plan().opponent) {
            (false, _) => Setup { kind: Some(kind::SOLO), ..setup },
            (true, None) => Setup { kind: Some(kind::DODGE), ..setup },
            // Version 2 stored these boards under the league's routes.
            (true, Some(opponent)) if park.seasons_before() == 0 => Setup {
                kind: Some(kind::COMPUTER),
                board: format!("league/{}", opponent.into_str()),
                ..setup
            },
            (true, Some(_)) => Setup { kind: Some(kind::COMPUTER), ..setup },
        }
    }

    fn title(&self, cx: &Context) -> Title {
        super::title(self.stage, cx)
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        super::redirect(self.stage, cx)
    }

    fn on_open(&self, cx: &mut Context) {
        super::forget_former_try(self.stage, cx);
    }

    fn deal(&self, deal: Deal<Try<G>>, cx: &mut Context) -> Result<Option<Try<G>>, Notice> {
        let lost = deal.previous.filter(|previous| !is_won(&previous.game.table(self.stage, cx)));
        Ok(Some(Try {
            game: G::deal(self.stage, cx)?,
            is_replay: season::steps(&cx.store) >= self.stage.park.number(),
            wasted: Vec::new(),
            misses: lost.map_or(0, |previous| previous.misses.saturating_add(1)),
            moments_seen: 0,
        }))
    }

    fn accepts(&self, state: &Try<G>) -> bool {
        state.game.is_of(self.stage)
    }

    fn table(&self, state: &Try<G>, cx: &Context) -> Option<Table> {
        let mut table = state.game.table(self.stage, cx);
        if self.stage.is_boss() {
            table.allows_help = false;
            table.terms.opponent =
                self.stage.park.plan().opponent.map(|one| one.into_str().into()).or(table.terms.opponent);
        }
        Some(table)
    }

    fn handle(&self, state: &mut Try<G>, Skip(place): Skip, _: &mut Board, _: &mut Context) -> Handled {
        state.moments_seen = state.moments_seen.max(place + 1);
        Ok(())
    }

    fn question(&self, state: &Try<G>, board: &Board, cx: &Context) -> Option<Question> {
        state.game.question(board, cx)
    }

    fn advance(&self, state: &mut Try<G>, board: &mut Board, cx: &mut Context) {
        state.game.advance(self.stage, board, cx);
        let table = state.game.table(self.stage, cx);
        if is_won(&table) {
            self.stage.pass(&mut cx.store, state.showing(&table, board).stars(self.stage.goals()));
        }
    }

    fn view(&self, state: &Try<G>, scene: &BoardScene) -> Html {
        let (t, table, (mut config, below)) = (scene.t, scene.table, state.game.view(scene));
        let (showing, card, given) =
            (state.showing(table, scene.board), &table.card, state.game.given_rows());
        let has_run_out = showing.is_lost && card.resigned.is_none() && !table.has_two_seats();
        if has_run_out
            && let Some((place, words)) =
                cost::of_loss(t, card.rules, &card.clues(Seat::First), given, &state.wasted)
        {
            (config.rows.highlight, config.ending.advice) = (Some(Highlight::rows([place])), Some(words));
        }
        let is_newest = |&place: &usize| place + 1 == table.tries(Seat::First) && table.task != Task::Over;
        if state.wasted.last().is_some_and(is_newest) {
            config.caption = Some(t.season_wasted().into());
        } else if given > 0 && card.rows.len() == given && self.stage.is_boss() {
            config.caption = Some(t.batter(self.stage.park.plan().opponent).rule.into());
        }
        config.ending.hides_review |= !table.is_graded;
        let is_promotion = is_won(table) && self.stage.is_boss() && !state.is_replay;
        let stars = showing.stars(self.stage.goals());
        if is_promotion && let Some(moment) = moments::of(self.stage.park, state.moments_seen, stars, scene) {
            return moment;
        }
        let view = stage_view::of(self.stage, scene, config, showing, is_promotion);
        screen::stage(t, view, stage_view::intro(self.stage, scene), below)
    }
}

impl<G: WholeGame> Moves for Try<G> {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled {
        let known = if table.task == Task::Guess { self.game.known(table) } else { None };
        self.game.apply_move(the_move, table, cx)?;
        if let (Move::Enter(pitch), Some(card)) = (the_move, known)
            && cost::is_wasted(card.rules, &card.clues(Seat::First), pitch)
        {
            self.wasted.push(table.tries(Seat::First));
        }
        Ok(())
    }
}
