//! Short lessons. Each is a small puzzle that its technique unlocks, and counts in nothing.

use std::fmt;

use baseball_rules::{Clue, Format, Rules};
use baseball_solver::protocol::{self, Question};

use super::{
    Puzzle,
    position::{NextHint, Position},
};
use crate::{
    i18n::Texts,
    message::{Key, Msg, Notice},
    modes::{Address, Command, Deal, Mode, Move, Offer, OpenBoard, Play, Section, Setup, Shelf, path},
    present::{BoardScene, Scene},
    route::{Part, Route, RouteError},
    store::{Board, Mistake},
    table::Table,
    view::{Block, BoardView, Control, Icon, LinkTile, Look, Title},
    world::World,
};

/// The rows of each, in the order of `Texts::lesson_texts`. A test checks that each uses what it teaches.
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

/// Its place, from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson(usize);

pub fn tiles(scene: &Scene) -> Vec<LinkTile> {
    (0..ROWS.len()).map(|place| Lesson(place).tile(scene)).collect()
}

/// The lesson, or the puzzles, that train what a mistake overlooks.
pub fn training_for(mistake: Mistake) -> Route {
    match mistake {
        Mistake::DeadDigit => Lesson(0).into(),
        Mistake::Count => Lesson(2).into(),
        Mistake::Place => Lesson(3).into(),
        Mistake::LastStep => Puzzle::Hub.into(),
    }
}

impl Lesson {
    fn clues(&self) -> Vec<Clue> {
        ROWS[self.0].split(' ').filter_map(|row| row.parse().ok()).collect()
    }

    fn rules(&self) -> Rules {
        protocol::Puzzle::rules(if self.0 + 1 == ROWS.len() { 3 } else { 1 })
    }

    fn is_learnt(&self, world: &World) -> bool {
        let open = world.store.board(&self.to_string()).and_then(OpenBoard::of);
        matches!(open.map(|open| open.play), Some(Play::Lesson(_, position)) if position.is_solved())
    }

    fn tile(self, Scene { t, world, .. }: &Scene) -> LinkTile {
        let (title, tag) = (
            format!("{}. {}", self.0 + 1, t.lesson_texts[self.0].0),
            self.is_learnt(world).then(|| t.learnt.into()),
        );
        LinkTile { tag, ..LinkTile::new(Icon::Cap, &title, "", self).id("lesson") }
    }
}

impl Mode for Lesson {
    type State = Position;
    type Command = NextHint;
    const SHELF: Option<Shelf> = None;

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        let number = Some(path::after(path, "lesson")?).filter(|number| !number.is_empty()).unwrap_or("1");
        let place = number.parse::<usize>().ok().filter(|number| (1..=ROWS.len()).contains(number));
        Some(place.map(|number| Self(number - 1)).ok_or_else(|| Part::Lesson.is_bad(number)))
    }

    fn offers(Scene { t, world, .. }: &Scene) -> Vec<Offer> {
        let next = (0..ROWS.len()).map(Self).find(|lesson| !lesson.is_learnt(world));
        let tile = |next: Self| {
            LinkTile::new(
                Icon::Cap,
                t.lessons,
                &t.fill(t.next_lesson_is, &[&(next.0 + 1), &ROWS.len(), &t.lesson_texts[next.0].0]),
                next,
            )
        };
        Section::Train.offers(next.map(tile))
    }

    fn title(&self, t: &Texts) -> Title {
        let link = Some(Control::new(t.lessons, Route::Game(Address::Puzzle(Puzzle::Hub))));
        Title { link, ..Title::new(t.lessons, format!("{}/{}", self.0 + 1, ROWS.len())) }
    }

    fn setup(&self) -> Setup {
        Setup::new(self, self.rules(), Format::Solo)
    }

    fn deal(&self, _: Deal<Position>, _: &mut World) -> Result<Option<Position>, Notice> {
        let clues = self.clues();
        let secret = self.rules().secrets().find(|&code| clues.iter().all(|clue| clue.allows(code)));
        Ok(Some(Position { clues, secret, ..Position::default() }))
    }

    fn accepts(&self, position: &Position) -> bool {
        position.is_legal(self.rules())
    }

    fn table(&self, position: &Position, _: &World) -> Option<Table> {
        Some(position.table(self.rules()))
    }

    fn make(&self, position: &mut Position, the_move: Move, _: &Table, _: &mut World) -> Result<(), Notice> {
        position.make(the_move)
    }

    fn press(&self, position: &mut Position, _: Key, _: &Table, _: &World) -> Result<(), Notice> {
        position.shows_hint = false;
        Ok(())
    }

    fn obey(
        &self,
        position: &mut Position,
        _: NextHint,
        board: &mut Board,
        world: &mut World,
    ) -> Result<(), Notice> {
        position.hint(board, world);
        Ok(())
    }

    fn question(&self, position: &Position, _: &Board, _: &World) -> Option<Question> {
        Some(position.ask_for_solution(self.rules()))
    }

    fn dress(&self, position: &Position, scene: &BoardScene, view: &mut BoardView) {
        let (t, (name, teaching)) = (scene.t, scene.t.lesson_texts[self.0]);
        position.dress(Some(Command::Lesson(NextHint)), scene, view);
        let Some(ending) = &mut view.ending else {
            if view.hint.is_none() {
                view.below = vec![Block::Heading(name.into()), Block::text(teaching)];
            }
            return;
        };
        ending.next = Control { look: Look::Main, ..Control::new(t.try_again, Msg::NewGame) }.id("new-game");
        if position.is_solved() {
            let next = match self.0 + 1 {
                place if place < ROWS.len() => Control::new(t.next_lesson, Route::from(Self(place))),
                _ => Control::new(t.puzzles, Route::from(Puzzle::Hub)),
            };
            ending.lead_with(next.id("next-lesson").shortcut("N"));
        }
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "lesson/{}", self.0 + 1)
    }
}
