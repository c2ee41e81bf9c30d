//! Given rows, one secret that fits them, and one throw: what puzzles, lessons and the rush are all played on.

use baseball_rules::{Clue, Code, Refusal, Rules, Score, Seat};
use baseball_solver::protocol::{self, Answer, Ask, Question, Step};
use serde::{Deserialize, Serialize};

use super::screen;
use crate::{
    components::{BoardView, EndingView, HistoryView, NotesView, StepView},
    present::{
        self,
        history::{self, Highlight},
        reasoning::{self, Walkthrough},
    },
    reducer::{BoardScene, Context, Move, Msg, Notice, Table, Task},
    store::Board,
};

#[derive(Default, Serialize, Deserialize)]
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
    #[serde(skip)]
    pub picked_step: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub enum PositionMsg {
    NextHint,
    PickStep(usize),
}

fn solution(cx: &Context) -> &[Step] {
    if let Some(Answer::Explanation(found)) = cx.solver.answer() { &found.steps } else { &[] }
}

pub fn ask_for_puzzles(grade: u8, numbers: Vec<u64>) -> Question {
    Question {
        rules: protocol::Puzzle::rules(grade),
        clues: Vec::new(),
        ask: Ask::Puzzles { grade, numbers },
    }
}

impl Position {
    /// Takes the puzzle that the solver has made, if this was waiting for one, and says whether it did.
    pub fn receive(&mut self, cx: &Context) -> bool {
        if self.clues.is_empty()
            && let Some(Answer::Puzzles(made)) = cx.solver.answer()
            && let Some(puzzle) = made.first()
        {
            self.clues = puzzle.clues.clone();
            self.secret = Some(puzzle.secret);
            return true;
        }
        false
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
        let mut card = history::solo_card(rules.with_tries(Some(1)), self.thrown());
        if self.gave_up {
            card.resign(Seat::First);
        }
        let table = Table::new(card, Default::default());
        Table {
            task: if self.clues.is_empty() { Task::Wait } else { table.task },
            revealed: if table.task == Task::Over { [self.secret; 2] } else { [None; 2] },
            ..table
        }
    }

    pub fn apply_move(&mut self, the_move: Move) -> Result<(), Notice> {
        match the_move {
            Move::Enter(guess) if self.clues.iter().any(|clue| clue.guess == guess) => {
                return Err(Refusal::AlreadyGuessed.into());
            }
            Move::Enter(guess) => self.throw = Some(guess),
            Move::GiveUp => self.gave_up = true,
        }
        Ok(())
    }

    pub fn handle(&mut self, msg: PositionMsg, board: &mut Board, cx: &Context) {
        match msg {
            PositionMsg::NextHint => self.give_hint(board, solution(cx)),
            PositionMsg::PickStep(step) => self.picked_step = Some(step),
        }
    }

    /// Shows the next step, and writes what it finds in the notes.
    fn give_hint(&mut self, board: &mut Board, steps: &[Step]) {
        if self.throw.is_some() || self.gave_up || steps.is_empty() {
            return;
        }
        self.hints = steps.len().min(self.hints.saturating_add(1));
        self.shows_hint = true;
        let notebook = &mut board.notes[Seat::First];
        notebook.write(notebook.current().with_facts(&steps[self.hints - 1].facts));
        board.assisted = true;
    }

    /// The given rows and the throw, with no help.
    pub fn plain_board(&self, scene: &BoardScene) -> BoardView {
        let card =
            history::solo_card(scene.table.card.rules, self.clues.iter().copied().chain(self.thrown()));
        BoardView {
            history: history::noted(scene, &card),
            caption: None,
            call: None,
            prompt: (scene.table.task == Task::Guess).then(|| scene.texts().puzzle.one_fits.into()),
            ..present::board(scene)
        }
    }

    /// The board with its hints, and once the puzzle is over, the steps of its solution.
    pub fn view(&self, scene: &BoardScene) -> (BoardView, Option<Vec<StepView>>) {
        let (t, board, steps) = (scene.texts(), self.plain_board(scene), solution(scene.cx));
        if scene.table.task != Task::Over {
            return (self.with_hint(scene, board, steps), None);
        }
        let walk = Walkthrough::new(t, steps, self.picked_step, |step| Msg::own(PositionMsg::PickStep(step)));
        let history = self.with_misfit(scene, board.history);
        let (history, notes) = match walk.picked {
            Some((used, known)) => {
                (used.on(history), board.notes.map(|grid| NotesView { notes: known, ..grid }))
            }
            None => (history, board.notes),
        };
        let headline = match (self.is_solved(), self.gave_up) {
            (true, _) => t.puzzle.is_solved,
            (false, true) => t.ending.gave_up,
            (false, false) => t.puzzle.missed,
        };
        let ending = Some(EndingView {
            earned: scene.new_feats(),
            ..EndingView::saying(headline, self.is_solved(), present::secrets(scene))
        });
        (BoardView { history, notes, ending, ..board }, Some(walk.steps))
    }

    fn with_hint(&self, scene: &BoardScene, board: BoardView, steps: &[Step]) -> BoardView {
        let hint_key = Some(Msg::own(PositionMsg::NextHint));
        match self.hints.checked_sub(1).and_then(|last| steps.get(last)) {
            Some(step) if self.shows_hint => BoardView {
                history: reasoning::highlight(step).on(board.history),
                hint: screen::hint(
                    scene.texts(),
                    reasoning::step(scene.texts(), step),
                    self.hints < steps.len(),
                ),
                hint_key,
                prompt: None,
                ..board
            },
            _ => BoardView { hint_key, ..board },
        }
    }

    /// Points at the first row that a wrong throw does not fit, and says what it would have scored.
    fn with_misfit(&self, scene: &BoardScene, rows: HistoryView) -> HistoryView {
        let Some(guess) = self.throw else { return rows };
        let Some(place) = self.clues.iter().position(|clue| !clue.allows(guess)) else { return rows };
        let would =
            history::score(scene, scene.table.card.rules, Score::judge(guess, self.clues[place].guess), true)
                .words;
        let mut rows = Highlight::rows([place]).on(rows);
        rows.rows[place].remark = Some(scene.texts().puzzle.would_score.with(guess, would));
        rows
    }
}
