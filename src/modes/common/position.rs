//! Given rows, one secret that fits them, and one throw: what puzzles, lessons and the rush are all played on.

use baseball_rules::{Clue, Code, Fact, Refusal, Rules, Score, Seat};
use baseball_solver::protocol;
use baseball_solver::protocol::{Answer, Ask, Question, Step};
use serde::{Deserialize, Serialize};
use yew::Html;

use super::exercise::{Exercise, ExerciseMsg, Guidance};
use super::guide::Guide;
use super::screen;
use crate::career::season::Lesson;
use crate::components;
use crate::present::reasoning::Walkthrough;
use crate::present::{BoardConfig, EndingConfig, NotesConfig, RowsConfig, history, reasoning};
use crate::reducer::{BoardScene, Context, Handled, Highlight, Key, Move, Moves, Msg, Table, Task};
use crate::store::{Board, Record};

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
    /// For a lesson.
    pub guide: Option<Guide>,
    #[serde(skip)]
    pub picked_step: Option<usize>,
    /// What a hint has just put in place of a wrong note.
    #[serde(skip)]
    pub corrected: Option<Fact>,
}

pub fn solution(cx: &Context) -> &[Step] {
    if let Some(Answer::Explanation(found)) = cx.coach.solver.answer() { &found.steps } else { &[] }
}

pub fn ask_for_puzzles(grade: u8, numbers: Vec<u64>) -> Question {
    Question::with_no_rows(protocol::Puzzle::rules(grade), Ask::Puzzles { grade, numbers })
}

impl Position {
    fn thrown(&self) -> Option<Clue> {
        Some(Clue::judged(self.secret?, self.throw?))
    }

    /// Puts a wrong note right, or else shows the next step and writes what it finds in the notes.
    fn give_hint(&mut self, board: &mut Board, steps: &[Step]) {
        if self.throw.is_some() || self.gave_up || steps.is_empty() {
            return;
        }
        let notebook = &mut board.notes[Seat::First];
        let is_wrong = |note: &Fact| self.secret.is_some_and(|secret| !note.holds_for(secret));
        self.corrected = notebook.current().facts().into_iter().find(is_wrong).map(Fact::opposite);
        if let Some(fact) = self.corrected {
            notebook.write(notebook.current().with_facts([&fact]));
        } else {
            // A hint that was closed is shown again.
            self.hints =
                steps.len().min(self.hints.saturating_add(usize::from(self.shows_hint || self.hints == 0)));
            notebook.write(notebook.current().with_facts(&steps[self.hints - 1].facts));
        }
        self.shows_hint = true;
        board.assisted = true;
    }

    /// The given rows and the throw, with no help.
    pub fn plain_config(&self, scene: &BoardScene) -> BoardConfig {
        let (t, card) = (
            scene.t,
            history::solo_card(scene.table.card.rules, self.clues.iter().copied().chain(self.thrown())),
        );
        let headline = match (self.is_solved(), self.gave_up) {
            (true, _) => t.puzzle_is_solved(),
            (false, true) => t.ending_gave_up(),
            (false, false) => t.puzzle_missed(),
        };
        BoardConfig {
            rows: RowsConfig { card: Some(card), ..RowsConfig::default() },
            is_quiet: true,
            prompt: (scene.table.task == Task::Guess && !self.shows_hint).then(|| t.puzzle_one_fits().into()),
            ending: EndingConfig::saying(headline, self.is_solved()),
            ..BoardConfig::default()
        }
    }

    /// The hint that is open, and the rows that it uses.
    fn open_hint(&self, scene: &BoardScene, steps: &[Step]) -> Option<(Html, Highlight)> {
        let t = scene.t;
        if let Some(fact) = self.corrected {
            return Some((
                screen::hint(t, t.coach_wrong_note(t.fact(fact)).into(), false, true),
                Highlight::default(),
            ));
        }
        let step = steps.get(self.hints.checked_sub(1)?)?;
        let words = components::steps(&[reasoning::step(scene, step)]);
        Some((screen::hint(t, words, self.hints > 1, self.hints < steps.len()), reasoning::highlight(step)))
    }

    /// The first row that a wrong throw does not fit, and what it would have scored.
    fn misfit(&self, scene: &BoardScene) -> Option<(usize, String)> {
        let guess = self.throw.or_else(|| self.guide.as_ref()?.wrong_throws.last().copied())?;
        let place = self.clues.iter().position(|clue| !clue.allows(guess))?;
        let would = scene.short_score(scene.table.card.rules, Score::judge(guess, self.clues[place].guess));
        Some((place, scene.t.puzzle_would_score(guess, would)))
    }
}

impl Exercise for Position {
    fn given(rules: Rules, clues: Vec<Clue>) -> Self {
        let secret = rules.fitting(&clues).next();
        Self { clues, secret, ..Self::default() }
    }

    fn ask_for(grade: u8, number: u64) -> Question {
        ask_for_puzzles(grade, vec![number])
    }

    fn of_lesson(lesson: Lesson) -> Self {
        Self { guide: Some(Guide::default()), ..Self::given(lesson.rules(), lesson.clues()) }
    }

    fn misses(&self) -> usize {
        self.guide.as_ref().map_or(0, |guide| guide.wrong_throws.len())
    }

    fn guidance(&self, scene: &BoardScene) -> Option<Guidance> {
        let guide = self.guide.as_ref()?;
        (scene.table.task != Task::Over).then(|| guide.guidance(&self.clues, solution(scene.cx), scene))
    }

    fn is_made(&self) -> bool {
        !self.clues.is_empty()
    }

    fn receive(&mut self, _: Rules, cx: &Context) -> bool {
        if self.clues.is_empty()
            && let Some(Answer::Puzzles(made)) = cx.coach.solver.answer()
            && let Some(puzzle) = made.first()
        {
            self.clues = puzzle.clues.clone();
            self.secret = Some(puzzle.secret);
            return true;
        }
        false
    }

    fn question(&self, rules: Rules) -> Option<Question> {
        Some(Question { rules, clues: self.clues.clone(), ask: Ask::Explain })
    }

    fn replay(&mut self, record: &Record) {
        self.throw = record.card.rows.first().and_then(|row| row.guess);
        self.gave_up = self.throw.is_none();
    }

    fn is_legal(&self, rules: Rules) -> bool {
        let mut codes = self
            .clues
            .iter()
            .map(|clue| clue.guess)
            .chain(self.throw)
            .chain(self.guide.iter().flat_map(|guide| guide.wrong_throws.clone()));
        let fits = |secret: Code| {
            rules.check_secret(secret.digits()).is_ok() && self.clues.iter().all(|clue| clue.allows(secret))
        };
        codes.all(|code| rules.check_guess(code.digits()).is_ok())
            && self.secret.map_or(self.clues.is_empty(), fits)
    }

    fn table(&self, rules: Rules) -> Table {
        let mut card = history::solo_card(rules.with_tries(Some(1)), self.thrown());
        if self.gave_up {
            card.resign(Seat::First);
        }
        let table = Table::new(card);
        Table {
            task: if self.clues.is_empty() { Task::Wait } else { table.task },
            revealed: if table.task == Task::Over { [self.secret; 2] } else { [None; 2] },
            ..table
        }
    }

    fn handle(&mut self, msg: ExerciseMsg, board: &mut Board, cx: &Context) {
        self.corrected = None;
        match msg {
            ExerciseMsg::NextHint => self.give_hint(board, solution(cx)),
            ExerciseMsg::PreviousHint => self.hints = self.hints.saturating_sub(1).max(1),
            ExerciseMsg::PickStep(step) => self.picked_step = Some(step),
            ExerciseMsg::Follow => self.guide.iter_mut().for_each(|guide| guide.follow(solution(cx), board)),
            ExerciseMsg::TryAgain => {}
        }
    }

    fn is_solved(&self) -> bool {
        self.throw.is_some() && self.throw == self.secret
    }

    fn view(&self, scene: &BoardScene) -> (BoardConfig, Option<Html>) {
        let (mut config, steps) = (self.plain_config(scene), solution(scene.cx));
        if scene.table.task != Task::Over {
            config.hint_key = Some(Msg::own(ExerciseMsg::NextHint));
            if scene.board.draft.digits().is_empty()
                && let Some((place, remark)) = self.misfit(scene)
            {
                (config.rows.remarks, config.alert) =
                    (vec![(place, remark)], Some(scene.t.lesson_another_go().into()));
            }
            if self.shows_hint {
                (config.hint, config.rows.highlight) = self.open_hint(scene, steps).unzip();
            }
            return (config, None);
        }
        if let Some((place, remark)) = self.misfit(scene) {
            (config.rows.highlight, config.rows.remarks) =
                (Some(Highlight::rows([place])), vec![(place, remark)]);
        }
        let walk =
            Walkthrough::new(scene, steps, self.picked_step, |step| Msg::own(ExerciseMsg::PickStep(step)));
        if let Some(step) = walk.picked {
            (config.rows.highlight, config.notes, config.hint) =
                (Some(step.used), NotesConfig::Findings(step.known), Some(step.panel));
        }
        (config, Some(screen::walkthrough(scene.t, &walk.steps)))
    }
}

impl Moves for Position {
    fn apply_move(&mut self, the_move: Move, _: &Table, _: &mut Context) -> Handled {
        match the_move {
            Move::Enter(guess) if self.clues.iter().any(|clue| clue.guess == guess) => {
                return Err(Refusal::AlreadyGuessed.into());
            }
            Move::Enter(guess) => match &mut self.guide {
                Some(guide) if Some(guess) != self.secret => guide.wrong_throws.push(guess),
                _ => self.throw = Some(guess),
            },
            Move::GiveUp => self.gave_up = true,
        }
        Ok(())
    }

    fn press(&mut self, _: Key, _: &Context) -> Handled {
        (self.shows_hint, self.picked_step) = (false, None);
        Ok(())
    }
}
