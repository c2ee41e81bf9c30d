//! Given rows, one secret that fits them, and one throw: what puzzles, lessons and the rush are all played on.

use baseball_rules::{Clue, Code, Format, Refusal, Rules, Score, Scorecard, Seat};
use baseball_solver::protocol::{self, Answer, Ask, Question, Step};
use serde::{Deserialize, Serialize};

use crate::{
    message::{Msg, Notice},
    modes::{Command, Move},
    present::{BoardScene, teaching},
    store::Board,
    table::{Table, Task},
    view::{Block, BoardView, Control, HintStep, HintView, Panel},
    world::World,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    /// Empty until the solver has made the puzzle.
    pub clues: Vec<Clue>,
    pub secret: Option<Code>,
    pub throw: Option<Code>,
    pub gave_up: bool,
    /// How many steps of the solution have been given as hints, and whether the last is on screen.
    pub hints: usize,
    pub shows_hint: bool,
}

/// The only command: give the next step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextHint;

fn solution(world: &World) -> &[Step] {
    if let Some(Answer::Explanation(found)) = world.solver.answer() { &found.steps } else { &[] }
}

/// The question that makes puzzles.
pub fn order(grade: u8, numbers: Vec<u64>) -> Question {
    Question {
        rules: protocol::Puzzle::rules(grade),
        clues: Vec::new(),
        ask: Ask::Puzzles { grade, numbers },
    }
}

impl Position {
    /// Takes the puzzle that the solver has made, if this was waiting for one.
    pub fn receive(&mut self, world: &World) -> bool {
        let Some(Answer::Puzzles(made)) = world.solver.answer().filter(|_| self.clues.is_empty()) else {
            return false;
        };
        made.first()
            .map(|puzzle| (self.clues, self.secret) = (puzzle.clues.clone(), Some(puzzle.secret)))
            .is_some()
    }

    pub fn ask_for_solution(&self, rules: Rules) -> Question {
        Question { rules: rules.with_tries(None), clues: self.clues.clone(), ask: Ask::Explain }
    }

    pub fn is_solved(&self) -> bool {
        self.throw.is_some() && self.throw == self.secret
    }

    pub fn is_legal(&self, rules: Rules) -> bool {
        let mut codes = self.clues.iter().map(|clue| clue.guess).chain(self.throw);
        let fits = |secret: Code| {
            rules.check_secret(secret.digits()).is_ok() && self.clues.iter().all(|clue| clue.allows(secret))
        };
        codes.all(|code| rules.check_guess(code.digits()).is_ok())
            && self.secret.map_or(self.clues.is_empty(), fits)
    }

    fn thrown(&self) -> Option<Clue> {
        Some(Clue::judged(self.secret?, self.throw?))
    }

    /// Its card has the throw alone, which is all that a record needs.
    pub fn table(&self, rules: Rules) -> Table {
        let mut card = Scorecard::new(rules.with_tries(Some(1)), Format::Solo, Seat::First);
        self.thrown().into_iter().for_each(|clue| card.record(Seat::First, clue));
        if self.gave_up {
            card.resign(Seat::First);
        }
        let table = Table::new(card, Default::default());
        Table {
            task: if self.clues.is_empty() { Task::Wait } else { table.task },
            revealed: [self.secret.filter(|_| table.task == Task::Over); 2],
            ..table
        }
    }

    pub fn make(&mut self, the_move: Move) -> Result<(), Notice> {
        match the_move {
            Move::Enter(guess) if self.clues.iter().any(|clue| clue.guess == guess) => {
                return Err(Refusal::AlreadyGuessed.into());
            }
            Move::Enter(guess) => self.throw = Some(guess),
            Move::GiveUp => self.gave_up = true,
        }
        Ok(())
    }

    /// Shows the next step, and writes what it finds in the notes.
    pub fn hint(&mut self, board: &mut Board, world: &World) {
        let steps = solution(world);
        if self.throw.is_some() || self.gave_up || steps.is_empty() {
            return;
        }
        self.hints = steps.len().min(self.hints.saturating_add(1));
        self.shows_hint = true;
        let notebook = &mut board.notes[Seat::First];
        notebook.write(
            steps[self.hints - 1].facts.iter().fold(notebook.current(), |notes, &fact| notes.with_fact(fact)),
        );
        board.assisted = true;
    }

    /// `hint` is the command of the mode that is played, if it gives hints.
    pub fn dress(&self, hint: Option<Command>, scene: &BoardScene, view: &mut BoardView) {
        let (t, steps) = (scene.t, solution(scene.world));
        let mut card = Scorecard { rows: Vec::new(), ..scene.table.card.clone() };
        self.clues.iter().copied().chain(self.thrown()).for_each(|clue| card.record(Seat::First, clue));
        view.history = scene.noted_history(&card);
        view.intro = vec![Block::text(t.thinking)];
        view.caption = None;
        view.call = None;
        view.prompt = (scene.table.task == Task::Guess).then(|| t.one_fits.into());

        let Some(ending) = &mut view.ending else {
            let hint = hint.map(|command| Control::new(t.hint, Msg::Mode(command)));
            if let (Panel::Typing(typing), Some(hint)) = (&mut view.panel, &hint)
                && typing.pad.extras.is_empty()
            {
                typing.pad.extras.push(hint.clone().id("hint").shortcut("H"));
            }
            if let Some(step) =
                self.hints.checked_sub(1).and_then(|last| steps.get(last)).filter(|_| self.shows_hint)
            {
                teaching::light(&mut view.history, step, &Vec::from_iter(0..self.clues.len()));
                let next = hint
                    .filter(|_| self.hints < steps.len())
                    .map(|hint| Control { label: t.next_step.into(), ..hint }.id("hint-next"));
                let blocks = vec![Block::Steps(vec![teaching::step(t, step)])];
                view.hint =
                    Some(HintView { blocks, step: Some(HintStep::Fact), next, ..HintView::default() });
                view.prompt = None;
            }
            return;
        };
        ending.headline = (if self.is_solved() {
            t.puzzle_solved
        } else if self.gave_up {
            t.gave_up
        } else {
            t.puzzle_missed
        })
        .into();
        ending.hit = None;
        ending.figures = None;
        ending.cheers.clear();
        ending.more.clear();
        if let Some((guess, place)) = self
            .throw
            .and_then(|guess| Some((guess, self.clues.iter().position(|clue| !clue.allows(guess))?)))
        {
            let would = scene.score(card.rules, Score::judge(guess, self.clues[place].guess), true).words;
            view.history.point_at([place]);
            view.history.rows[place].remark = Some(t.fill(t.would_score, &[&guess, &would]));
        }
        view.below = vec![Block::Heading(t.solution.into()), teaching::walk_through(scene, steps, view)];
    }
}
