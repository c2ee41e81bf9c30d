//! As many puzzles as can be solved in three minutes. They get harder as the score rises.

use std::fmt;

use baseball_rules::{Code, Format};
use baseball_solver::protocol::{self, Question};
use serde::{Deserialize, Serialize};

use super::{Puzzle, position, position::Position};
use crate::{
    i18n::{Texts, duration},
    message::{Msg, Notice},
    modes::{Command, Deal, Mode, Move, Offer, OpenBoard, Play, Setup, Shelf, path},
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::Board,
    table::{Table, Task},
    view::{Block, BoardView, Control, Figure, Icon, LinkTile, Panel, Title},
    world::World,
};

const LENGTH_MS: u64 = 3 * 60 * 1000;
/// A miss costs this much time, so that guessing does not pay.
const MISS_MS: u64 = 10_000;
const SOLVED_PER_GRADE: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Rush;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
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
    position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Begin;

impl Run {
    fn grade(&self) -> u8 {
        (self.solved / SOLVED_PER_GRADE).min(4) as u8 + 1
    }

    fn millis_left(&self, world: &World) -> u64 {
        self.ends_at.map_or(LENGTH_MS, |end| end.saturating_sub(world.clock.now).min(LENGTH_MS))
    }

    fn has_ended(&self, world: &World) -> bool {
        self.is_over || self.millis_left(world) == 0
    }
}

impl Rush {
    pub(super) fn tile(Scene { t, world, .. }: &Scene) -> LinkTile {
        let best = match world.store.board(&Self.to_string()).and_then(OpenBoard::of).map(|open| open.play) {
            Some(Play::Rush(_, run)) => run.best.max(run.solved),
            _ => 0,
        };
        let tag = (best > 0).then(|| t.with(t.best_is, &best));
        LinkTile { tag, ..LinkTile::new(Icon::Bolt, t.rush, t.rush_in_short, Self).id("rush") }
    }
}

impl Mode for Rush {
    type State = Run;
    type Command = Begin;
    const SHELF: Option<Shelf> = None;

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        path::after(path, "rush").map(|_| Ok(Self))
    }

    /// It is on the page of puzzles.
    fn offers(_: &Scene) -> Vec<Offer> {
        Vec::new()
    }

    fn title(&self, t: &Texts) -> Title {
        Title {
            link: Some(Control::new(t.puzzles, Route::from(Puzzle::Hub))),
            ..Title::new(t.rush, String::new())
        }
    }

    fn setup(&self) -> Setup {
        Setup { board: Some(self.to_string()), format: Some(Format::Solo), ..Setup::default() }
    }

    fn deal(&self, deal: Deal<Run>, world: &mut World) -> Result<Option<Run>, Notice> {
        let best = deal.previous.map_or(0, |run| run.best.max(run.solved));
        Ok(Some(Run { number: Board::seed(&world.draw_id()?) >> 16, best, ..Run::default() }))
    }

    fn accepts(&self, run: &Run) -> bool {
        run.position.is_legal(protocol::Puzzle::rules(run.grade()))
    }

    fn table(&self, run: &Run, world: &World) -> Option<Table> {
        let table = run.position.table(protocol::Puzzle::rules(run.grade()));
        Some(if run.has_ended(world) { Table { task: Task::Over, ..table } } else { table })
    }

    fn make(&self, run: &mut Run, the_move: Move, _: &Table, _: &mut World) -> Result<(), Notice> {
        if the_move == Move::GiveUp {
            run.is_over = true;
            return Ok(());
        }
        run.position.make(the_move)?;
        let played = std::mem::take(&mut run.position);
        run.missed = played.secret.filter(|_| !played.is_solved());
        run.solved = run.solved.saturating_add(played.is_solved().into());
        run.ends_at = run.ends_at.map(|end| end.saturating_sub(if played.is_solved() { 0 } else { MISS_MS }));
        run.number = run.number.wrapping_add(1);
        Ok(())
    }

    fn obey(&self, run: &mut Run, _: Begin, _: &mut Board, world: &mut World) -> Result<(), Notice> {
        run.ends_at.get_or_insert(world.clock.now + LENGTH_MS);
        Ok(())
    }

    /// The first puzzle is made before the clock starts, and shown only then.
    fn question(&self, run: &Run, _: &Board, _: &World) -> Option<Question> {
        run.position.clues.is_empty().then(|| position::order(run.grade(), vec![run.number]))
    }

    fn advance(&self, run: &mut Run, board: &mut Board, world: &mut World) {
        run.is_over = run.has_ended(world);
        if run.ends_at.is_some() && run.position.receive(world) {
            board.notes = Default::default();
            board.held = Default::default();
        }
    }

    fn dress(&self, run: &Run, scene: &BoardScene, view: &mut BoardView) {
        let t = scene.t;
        run.position.dress(None, scene, view);
        let left = if run.is_over { 0 } else { run.millis_left(scene.world).div_ceil(1000) };
        view.below = vec![Block::Figures(vec![
            Figure::new(duration(left), t.time_left).id("clock"),
            Figure::new(run.solved, t.solved).id("solved"),
            Figure::new(run.best.max(run.solved), t.best).id("best"),
        ])];
        if let Some(ending) = &mut view.ending {
            ending.headline = t.with(t.rush_score, &run.solved);
            ending.is_win = run.solved > run.best;
            ending.cheers = Vec::from_iter(ending.is_win.then(|| t.new_best.into()));
            ending.next.label = t.try_again.into();
        } else if run.ends_at.is_none() {
            let start = Control::new(t.play_ball, Msg::Mode(Command::Rush(Begin))).main().id("start");
            view.intro = vec![Block::Heading(t.rush.into()), Block::text(t.rush_about)];
            view.panel = Panel::Blocks("rush-intro", vec![start.into()]);
        } else if let Some(secret) = run.missed {
            view.prompt = Some(t.with(t.rush_missed, &secret));
        }
    }
}

impl fmt::Display for Rush {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("rush")
    }
}
