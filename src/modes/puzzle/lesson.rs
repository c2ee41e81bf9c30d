//! Short lessons. Each is a small puzzle that its technique unlocks, and counts in nothing.

use baseball_rules::{Clue, Format, Rules};
use baseball_solver::protocol::{self, Question};
use yew::Html;

use super::{
    position::{Position, PositionMsg},
    screen::{self, LessonView},
};
use crate::{
    components::{BoardView, Icon, StatusView, TileView},
    reducer::{
        BoardScene, Context, Deal, Destination, GameMode, Key, Move, Notice, Route, RouteError, Scene, Setup,
        Table, Title, path,
    },
    routes,
    store::{Board, decode},
};

/// The rows of each, in the order of their texts. A test checks that each uses what it teaches.
const ROWS: [&str; 10] = [
    "145:2S0B 437:0S0B 182:2S0B",
    "317:0S0B 978:2S0B 546:0S0B",
    "125:2S0B 519:0S3B",
    "324:0S1B 385:2S0B 295:2S0B",
    "951:0S0B 482:1S0B 539:1S0B 768:1S0B",
    "624:0S0B 915:2S0B 572:0S2B",
    "849:0S1B 769:0S0B 715:2S0B",
    "713:0S2B 487:1S0B 932:2S0B",
    "684:2S0B 768:0S1B 581:2S0B",
    "8734:1S0B 9617:3S0B",
];

pub fn open(path: &str) -> Option<Destination> {
    let number = match path::after(path, "lesson")? {
        "" => "1",
        number => number,
    };
    let lesson = Lesson::all().find(|lesson| number.parse() == Ok(lesson.number()));
    Some(Destination::of(
        lesson.ok_or_else(|| RouteError::quoting(number, |t| t.puzzle.bad_lesson)),
        Destination::game,
    ))
}

pub fn tiles(scene: &Scene) -> Vec<TileView> {
    let t = scene.texts();
    let tile = |lesson: Lesson| {
        let title = format!("{}. {}", lesson.number(), t.puzzle.lesson_texts[lesson.place].0);
        let tag = lesson.is_learnt(scene.cx).then(|| t.puzzle.learnt.into());
        TileView { tag, ..TileView::new(Icon::CAP, &title, "", lesson.route()).id("lesson") }
    };
    Lesson::all().map(tile).collect()
}

#[derive(Clone, Copy)]
struct Lesson {
    place: usize,
}

impl Lesson {
    fn all() -> impl Iterator<Item = Self> {
        (0..ROWS.len()).map(|place| Self { place })
    }

    fn number(self) -> usize {
        self.place + 1
    }

    fn route(self) -> Route {
        routes::lesson(self.number())
    }

    fn rules(self) -> Rules {
        protocol::Puzzle::rules(if self.number() == ROWS.len() { 3 } else { 1 })
    }

    fn stored_name(self) -> String {
        format!("lesson-{}", self.number())
    }

    fn is_learnt(self, cx: &Context) -> bool {
        cx.store.earned(&self.stored_name()).is_some()
    }

    fn note_if_solved(self, position: &Position, cx: &mut Context) {
        if position.is_solved() {
            cx.store.earn(&self.stored_name(), 1);
        }
    }
}

pub fn note_stored_boards(cx: &mut Context) {
    for lesson in Lesson::all() {
        if let Some(position) =
            cx.store.board(lesson.route().path()).and_then(|board| decode(&board.state).ok())
        {
            lesson.note_if_solved(&position, cx);
        }
    }
}

impl GameMode for Lesson {
    type State = Position;
    type Msg = PositionMsg;

    fn setup(&self) -> Setup {
        Setup { rules: Some(self.rules()), format: Some(Format::Solo), ..Setup::at(self.route()) }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        let title = Title::new(t.puzzle.lessons, &format!("{}/{}", self.number(), ROWS.len()));
        Title { link: Some((routes::puzzles(), t.puzzle.lessons)), ..title }
    }

    fn deal(&self, _: Deal<Position>, _: &mut Context) -> Result<Option<Position>, Notice> {
        let clues: Vec<Clue> = ROWS[self.place].split(' ').filter_map(|row| row.parse().ok()).collect();
        let secret = self.rules().secrets().find(|&code| clues.iter().all(|clue| clue.allows(code)));
        Ok(Some(Position { clues, secret, ..Position::default() }))
    }

    fn accepts(&self, position: &Position) -> bool {
        position.is_legal(self.rules())
    }

    fn table(&self, position: &Position, _: &Context) -> Option<Table> {
        Some(position.table(self.rules()))
    }

    fn apply_move(
        &self,
        position: &mut Position,
        the_move: Move,
        _: &Table,
        _: &mut Context,
    ) -> Result<(), Notice> {
        position.apply_move(the_move)
    }

    fn press(&self, position: &mut Position, _: Key, _: &Context) -> Result<(), Notice> {
        position.shows_hint = false;
        Ok(())
    }

    fn handle(
        &self,
        position: &mut Position,
        msg: PositionMsg,
        board: &mut Board,
        cx: &mut Context,
    ) -> Result<(), Notice> {
        position.handle(msg, board, cx);
        Ok(())
    }

    fn question(&self, position: &Position, _: &Board, _: &Context) -> Option<Question> {
        Some(position.ask_for_solution(self.rules()))
    }

    fn advance(&self, position: &mut Position, _: &mut Board, cx: &mut Context) {
        self.note_if_solved(position, cx);
    }

    fn view(&self, position: &Position, scene: &BoardScene) -> Html {
        let (t, (board, solution)) = (scene.texts(), position.view(scene));
        let next = match Lesson::all().nth(self.number()) {
            Some(lesson) => (t.puzzle.next_lesson, lesson.route()),
            None => (t.puzzle.puzzles, routes::puzzles()),
        };
        let view = LessonView {
            board: BoardView {
                status: StatusView { is_learnt: self.is_learnt(scene.cx), ..board.status },
                ..board
            },
            teaching: (!position.shows_hint).then_some(t.puzzle.lesson_texts[self.place]),
            solution,
            next: position.is_solved().then_some(next),
        };
        screen::lesson(t, view)
    }
}
