//! As many puzzles as can be solved in three minutes. They get harder as the score rises.

use baseball_rules::{Code, Seat};
use baseball_solver::protocol;
use baseball_solver::protocol::Question;
use serde::{Deserialize, Serialize};
use yew::Html;

use super::screen;
use super::screen::RushView;
use crate::components::{Icon, TileView};
use crate::modes::common::exercise::Exercise;
use crate::modes::common::position::Position;
use crate::present::{EndingConfig, history};
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Move, Moves, Notice, Scene, Setup, Table,
    Task, Title, path,
};
use crate::routes::Route;
use crate::store::{Board, decode};
use crate::{present, routes};

const PATH: &str = "rush";
/// The stored name of the best score.
const BEST: &str = "rush";
const LENGTH_MS: u64 = 3 * 60 * 1000;
/// A miss costs this much time, so that guessing does not pay.
const MISS_MS: u64 = 10_000;
const SOLVED_PER_GRADE: u32 = 4;

pub fn open(path: &str) -> Option<Destination> {
    path::after(path, PATH).map(|_| Destination::game(Rush))
}

pub fn tile(scene: &Scene) -> TileView {
    let t = scene.t;
    let tag = scene.store.earned(BEST).map(|best| t.puzzle_best_is(best));
    TileView {
        tag,
        ..TileView::new(Icon::BOLT, t.puzzle_rush(), t.puzzle_rush_about(), Route::new(PATH)).id("rush")
    }
}

pub fn note_stored_board(cx: &mut Context) {
    if let Some(run) = cx.store.board(PATH).and_then(|board| decode::<Run>(&board.state)) {
        run.note_best(cx);
    }
}

fn best(cx: &Context) -> u32 {
    cx.store.earned(BEST).and_then(|best| best.try_into().ok()).unwrap_or(0)
}

struct Rush;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Run {
    /// The number of the current puzzle.
    number: u64,
    /// `None` until it is started.
    ends_at: Option<u64>,
    is_over: bool,
    solved: u32,
    /// The best of the runs before this one.
    best: u32,
    /// The answer to the puzzle before this one, if it was missed.
    missed: Option<Code>,
    /// All that were missed, for the ending.
    missed_puzzles: Vec<protocol::Puzzle>,
    position: Position,
    #[serde(skip)]
    seen_at: u64,
}

#[derive(Clone, PartialEq)]
pub struct Begin;

impl Run {
    fn grade(&self) -> u8 {
        (self.solved / SOLVED_PER_GRADE).min(4) as u8 + 1
    }

    fn note_best(&self, cx: &mut Context) {
        let best = self.best.max(self.solved);
        if best > 0 {
            cx.store.earn(BEST, best.into());
        }
    }

    /// A clock that is set back gives no time back, and stops nothing.
    fn follow_clock(&mut self, now: u64) {
        let set_back = std::mem::replace(&mut self.seen_at, now).saturating_sub(now);
        self.ends_at = self.ends_at.map(|end| end.saturating_sub(set_back).min(now + LENGTH_MS));
    }

    fn millis_left(&self, cx: &Context) -> u64 {
        match self.ends_at {
            _ if self.is_over => 0,
            Some(end) => end.saturating_sub(cx.clock.now),
            None => LENGTH_MS,
        }
    }
}

impl GameMode for Rush {
    type State = Run;
    type Msg = Begin;

    fn setup(&self) -> Setup {
        Setup::at(Route::new(PATH))
    }

    fn title(&self, cx: &Context) -> Title {
        Title::new(cx.texts().puzzle_rush(), "").leading_to(routes::puzzles(), cx.texts().puzzle_puzzles())
    }

    fn deal(&self, _: Deal<Run>, cx: &mut Context) -> Result<Option<Run>, Notice> {
        Ok(Some(Run { number: Board::seed(&cx.draw_id()?) >> 16, best: best(cx), ..Run::default() }))
    }

    fn accepts(&self, run: &Run) -> bool {
        run.position.is_legal(protocol::Puzzle::rules(run.grade()))
    }

    fn table(&self, run: &Run, cx: &Context) -> Option<Table> {
        let mut table = run.position.table(protocol::Puzzle::rules(run.grade()));
        if run.millis_left(cx) == 0 {
            table.card.resign(Seat::First);
            (table.task, table.revealed) = (Task::Over, [run.position.secret; 2]);
        }
        Some(table)
    }

    fn handle(&self, run: &mut Run, _: Begin, _: &mut Board, cx: &mut Context) -> Handled {
        run.ends_at.get_or_insert(cx.clock.now + LENGTH_MS);
        Ok(())
    }

    /// The first puzzle is made before the clock starts, and shown only then.
    fn question(&self, run: &Run, _: &Board, _: &Context) -> Option<Question> {
        run.position.clues.is_empty().then(|| Position::ask_for(run.grade(), run.number))
    }

    fn advance(&self, run: &mut Run, board: &mut Board, cx: &mut Context) {
        run.follow_clock(cx.clock.now);
        run.note_best(cx);
        let millis_left = run.millis_left(cx);
        run.is_over = millis_left == 0;
        if run.ends_at.is_none() || run.is_over {
            return;
        }
        cx.tick_in((millis_left - 1) % 1000 + 1);
        if run.position.receive(protocol::Puzzle::rules(run.grade()), cx) {
            board.notes = Default::default();
            board.held = Default::default();
        }
    }

    fn view(&self, run: &Run, scene: &BoardScene) -> Html {
        let (t, mut config, is_new_best) = (scene.t, run.position.plain_config(scene), run.solved > run.best);
        config.ending = EndingConfig {
            award: is_new_best.then(|| t.puzzle_new_best().into()),
            ..EndingConfig::saying(t.puzzle_rush_score(run.solved), is_new_best)
        };
        if let (Some(secret), false) = (run.missed, run.is_over) {
            config.prompt = Some(t.puzzle_rush_missed(secret));
        }
        let column = |protocol::Puzzle { clues, secret }: &protocol::Puzzle| {
            let card = history::solo_card(
                scene.rules.with_length(secret.digits().len()).unwrap_or(scene.rules),
                clues.iter().copied(),
            );
            history::column(scene, t.puzzle_rush_misses(secret), &card, "missed-row")
        };
        let view = RushView {
            missed: if run.is_over { run.missed_puzzles.iter().map(column).collect() } else { Vec::new() },
            board: present::board(scene, config),
            has_begun: run.ends_at.is_some(),
            seconds_left: run.millis_left(scene.cx).div_ceil(1000),
            solved: run.solved,
            best: best(scene.cx),
        };
        screen::rush(t, view)
    }
}

impl Moves for Run {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled {
        if the_move == Move::GiveUp {
            self.is_over = true;
            return Ok(());
        }
        self.position.apply_move(the_move, table, cx)?;
        // A miss that uses up the time ends the run on its own puzzle.
        if !self.position.is_solved() && self.millis_left(cx) <= MISS_MS {
            self.is_over = true;
            return Ok(());
        }
        let played = std::mem::take(&mut self.position);
        if played.is_solved() {
            self.missed = None;
            self.solved = self.solved.saturating_add(1);
        } else {
            self.missed = played.secret;
            self.missed_puzzles
                .extend(played.secret.map(|secret| protocol::Puzzle { clues: played.clues, secret }));
            self.ends_at = self.ends_at.map(|end| end.saturating_sub(MISS_MS));
        }
        self.number = self.number.wrapping_add(1);
        Ok(())
    }
}
