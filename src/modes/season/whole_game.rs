//! A stage that is a whole game. It is passed by winning, or by pitching well enough for a star.

use std::convert::Infallible;
use std::marker::PhantomData;

use baseball_rules::Seat;
use baseball_solver::protocol::{Answer, Ask, Circumstances, Label, Question, Report};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yew::Html;

use super::{screen, stage_view};
use crate::career::season::{self, Goal, Showing, Stage};
use crate::present::BoardConfig;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Highlight, Move, Notice, Setup, Table, Task, Title,
};
use crate::store::{Board, Verdict};

pub trait WholeGame: Serialize + DeserializeOwned + 'static {
    fn setup(stage: Stage) -> Setup;

    fn deal(stage: Stage, previous: Option<&Self>, cx: &mut Context) -> Result<Self, Notice>;

    fn is_of(&self, stage: Stage) -> bool;

    fn table(&self, stage: Stage, cx: &Context) -> Table;

    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Result<(), Notice>;

    fn question(&self, _: &Board, _: &Context) -> Option<Question> {
        None
    }

    fn advance(&mut self, _: &Board, _: &mut Context) {}

    /// The rows at its start that the player did not throw.
    fn given_rows(&self) -> usize {
        0
    }

    fn is_won(&self, table: &Table) -> bool;

    fn config(&self, scene: &BoardScene) -> BoardConfig;
}

#[derive(Serialize, Deserialize)]
pub struct Try<G> {
    #[serde(flatten)]
    game: G,
    /// The park's opponent had been passed before this game, which then promotes nobody.
    #[serde(default)]
    is_replay: bool,
}

pub struct Whole<G> {
    stage: Stage,
    game: PhantomData<G>,
}

impl<G: WholeGame> Whole<G> {
    pub fn new(stage: Stage) -> Self {
        Self { stage, game: PhantomData }
    }

    /// The player's pitches are graded as if alone, so that what an opponent did takes no star away.
    /// `None` until the game is over, and if it was given up.
    fn ask_for_report(game: &G, Table { card, task, terms, .. }: &Table) -> Option<Question> {
        let theirs = (0..game.given_rows()).collect();
        let circumstances = Circumstances { theirs, is_hard: terms.hard, ..Circumstances::default() };
        let tries = card.rules.tries().map(|tries| tries.saturating_sub(game.given_rows() as u8));
        (*task == Task::Over && card.resigned.is_none()).then(|| Question {
            rules: card.rules.with_tries(tries),
            clues: card.clues(Seat::First),
            ask: Ask::Report(circumstances),
        })
    }

    fn report<'a>(game: &G, table: &Table, cx: &'a Context) -> Option<&'a Report> {
        match cx.coach.solver.final_answer_to(&Self::ask_for_report(game, table)?)? {
            Answer::Report(report) => Some(report),
            _ => None,
        }
    }

    fn stars(&self, report: &Report, board: &Board) -> usize {
        let (hints, slips) = (board.assisted.into(), slips(report).count());
        Showing { is_solved: true, hints, slips, skill: report.skill }.stars(self.stage.goals())
    }

    /// The row that cost the next star, and what was wrong with it.
    fn lesson(&self, scene: &BoardScene, report: &Report, stars: usize) -> Option<(Highlight, String)> {
        let (t, missed) = (scene.texts(), self.stage.goals().get(stars).copied());
        let costliest = report.costliest.and_then(|place| report.review.grades.get(place));
        let (clue, words) = match (missed, slips(report).next(), costliest) {
            (Some(Goal::SlipsUpTo(_)), Some((clue, ignored)), _) => {
                (clue, t.season_slipped(clue + 1, ignored + 1))
            }
            (Some(Goal::SkillOf(_)), _, Some(grade)) => {
                (grade.clue, t.season_fell_short(report.skill, grade.clue + 1, grade.best))
            }
            _ => return None,
        };
        let place = scene.table.card.placed_clues(Seat::First).nth(clue).map(|(place, _)| place);
        Some((Highlight::rows(place), words))
    }
}

/// Each clue whose guess ignored an earlier one at some cost, and that earlier one.
fn slips(report: &Report) -> impl Iterator<Item = (usize, usize)> {
    report.review.grades.iter().zip(&report.labels).filter_map(|(grade, label)| match *label {
        Label::Wasted { ignored } => Some((grade.clue, ignored)),
        Label::Best | Label::Good | Label::Weak | Label::Probe => None,
    })
}

impl<G: WholeGame> GameMode for Whole<G> {
    type State = Try<G>;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        G::setup(self.stage)
    }

    fn title(&self, cx: &Context) -> Title {
        super::title(self.stage, cx)
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        super::redirect(self.stage, cx)
    }

    fn deal(&self, deal: Deal<Try<G>>, cx: &mut Context) -> Result<Option<Try<G>>, Notice> {
        let game = G::deal(self.stage, deal.previous.map(|previous| &previous.game), cx)?;
        Ok(Some(Try { game, is_replay: season::steps(&cx.store) >= self.stage.park.number() }))
    }

    fn accepts(&self, Try { game, .. }: &Try<G>) -> bool {
        game.is_of(self.stage)
    }

    fn table(&self, Try { game, .. }: &Try<G>, cx: &Context) -> Option<Table> {
        Some(game.table(self.stage, cx))
    }

    fn apply_move(
        &self,
        Try { game, .. }: &mut Try<G>,
        the_move: Move,
        table: &Table,
        cx: &mut Context,
    ) -> Result<(), Notice> {
        game.apply_move(the_move, table, cx)
    }

    fn question(&self, Try { game, .. }: &Try<G>, board: &Board, cx: &Context) -> Option<Question> {
        Self::ask_for_report(game, &game.table(self.stage, cx)).or_else(|| game.question(board, cx))
    }

    fn advance(&self, Try { game, .. }: &mut Try<G>, board: &mut Board, cx: &mut Context) {
        game.advance(board, cx);
        let table = game.table(self.stage, cx);
        let stars = Self::report(game, &table, cx).map_or(0, |report| self.stars(report, board));
        if stars > 0 || game.is_won(&table) {
            self.stage.pass(&mut cx.store, stars);
        }
    }

    fn view(&self, Try { game, is_replay }: &Try<G>, scene: &BoardScene) -> Html {
        let (t, table, mut config) = (scene.texts(), scene.table, game.config(scene));
        let is_ungraded = table.card.resigned.is_some();
        let mut stars = is_ungraded.then_some(0);
        if let Some(report) = Self::report(game, table, scene.cx) {
            let earned = *stars.insert(self.stars(report, scene.board));
            (config.rows.highlight, config.ending.advice) = self.lesson(scene, report, earned).unzip();
        }
        let is_passed = stars > Some(0) || game.is_won(table);
        if is_passed && table.verdict() != Some(Verdict::Won) {
            config.ending.outcome = Some(t.season_passed_anyway().into());
        }
        let is_promotion =
            is_passed && self.stage.is_boss() && !is_replay && self.stage.park.seasons_before() == 0;
        let view = stage_view::of(
            self.stage,
            scene,
            config,
            stage_view::TryResult { stars, is_passed, is_promotion },
        );
        screen::stage(t, view, stage_view::intro(self.stage, scene), None)
    }
}
