//! The player gives the scores: to the computer's guesses as a referee, or in the solver to guesses from anywhere. The
//! solver's rows are in its address.

mod screen;
mod transcript;
mod view;

use baseball_rules::riddle::Riddle;
use baseball_rules::{Clue, Format, Rules, Scorecard, Seat, riddle};
use baseball_solver::protocol::{Answer, Ask, Question};
use transcript::{Edit, Transcript};
use yew::Html;

use crate::present::history;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Notice, RouteError, Setup, Table, Task, Title,
    path,
};
use crate::routes;
use crate::routes::Route;
use crate::store::{Board, decode};

const REFEREE_STEM: &str = "referee";
const SOLVER_STEM: &str = "solve";

pub fn open(path: &str) -> Option<Destination> {
    let read = match path::after(path, SOLVER_STEM) {
        Some(rest) => Referee::solver(rest),
        None => {
            path::rules_after(path, REFEREE_STEM, Rules::ROOKIE)?.map(|rules| Referee { rules, given: None })
        }
    };
    Some(Destination::of(read, Destination::game))
}

struct Referee {
    rules: Rules,
    /// In the solver, the rows in the address.
    given: Option<Vec<Clue>>,
}

/// If no secret fits the scores: the rows that could be wrong.
fn suspects(cx: &Context) -> Option<&[usize]> {
    if let Answer::Contradiction(rows) = cx.coach.solver.answer()? { Some(rows) } else { None }
}

fn in_address(clues: &[Clue]) -> String {
    clues.iter().map(|clue| format!("/{}-{}", clue.guess, clue.score)).collect()
}

fn solver_route(rules: Rules, clues: &[Clue]) -> Route {
    Route::new(format_args!("{SOLVER_STEM}/{rules}{}", in_address(clues)))
}

/// Stores a transcript under the address of its rows, and returns that.
fn move_to_solver(rules: Rules, transcript: &Transcript, cx: &mut Context) -> Route {
    // With no randomness there is no board, and the address still has the rows.
    let _ = cx.store_game(&Referee { rules, given: Some(transcript.clues.clone()) }, transcript);
    solver_route(rules, &transcript.clues)
}

impl Referee {
    /// Reads `RULES/682-1S0B/...`. With no rules it has three digits from 0 to 9, as on a lock.
    fn solver(path: &str) -> Result<Self, RouteError> {
        let mut pieces = path.split('/').filter(|piece| !piece.is_empty());
        let rules: Rules =
            pieces.next().unwrap_or("3of0-9").parse().map_err(|_| RouteError::unknown_rules())?;
        let clue = |text: &str| match text.to_ascii_uppercase().replacen('-', ":", 1).parse::<Clue>() {
            // A printed clue may have any digits, even twice.
            Ok(clue) if clue.guess.digits().len() == rules.length() => Ok(clue),
            _ => Err(RouteError::quoting(text, |t, piece| t.referee_bad_row(piece))),
        };
        if pieces.clone().count() > riddle::MOST_ROWS {
            return Err(RouteError::new(|t| t.too_many_rows()));
        }
        Ok(Self { rules, given: Some(pieces.map(clue).collect::<Result<_, _>>()?) })
    }

    /// The rules take the length of the rows, and are otherwise left as they were chosen.
    fn read(&self, text: &str, transcript: &mut Transcript, cx: &mut Context) -> Handled {
        let Riddle { length, lines } =
            Riddle::read(text).map_err(|error| Notice::says(cx.texts().riddle_error(error, cx.scoring())))?;
        let read = Transcript::of_lines(lines);
        match self.rules.with_length(length) {
            Some(rules) if rules != self.rules => cx.redirect = Some(move_to_solver(rules, &read, cx)),
            _ => *transcript = read,
        }
        Ok(())
    }
}

impl GameMode for Referee {
    type State = Transcript;
    type Msg = Edit;

    fn setup(&self) -> Setup {
        let Some(given) = &self.given else { return Setup::under(REFEREE_STEM, self.rules, Format::Solo) };
        Setup {
            stem: Some(SOLVER_STEM.into()),
            is_scratch: true,
            ..Setup::alone(solver_route(self.rules, given), self.rules)
        }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        match self.given {
            Some(ref rows) => {
                Title::new(t.referee_solver(), &t.picker_shape(self.rules.length(), self.rules.digits().id()))
                    .leading_to(routes::rules_keeping(SOLVER_STEM, &in_address(rows)), t.rules_change_rules())
            }
            None => Title::new(t.referee_name(), t.rules_name(self.rules)),
        }
    }

    /// Version 2 first kept a paper game on the referee's board.
    fn redirect(&self, cx: &Context) -> Option<Destination> {
        let (rules, name) = (self.rules, self.setup().board);
        let transcript = decode::<Transcript>(&cx.store.board(&name)?.state)
            .filter(|transcript| transcript.paper && self.given.is_none())?;
        Some(Destination::depends(move |cx| {
            cx.store.forget_board(&name);
            Destination::Elsewhere(move_to_solver(rules, &transcript, cx))
        }))
    }

    fn deal(&self, deal: Deal<Transcript>, cx: &mut Context) -> Result<Option<Transcript>, Notice> {
        Ok(Some(match (&self.given, deal.previous) {
            (Some(given), None) => Transcript::on_paper(given.clone()),
            (Some(_), Some(_)) => Transcript::on_paper(Vec::new()),
            (None, _) => Transcript { seed: cx.dice.word().unwrap_or_default(), ..Transcript::default() },
        }))
    }

    fn accepts(&self, transcript: &Transcript) -> bool {
        let clues = transcript.clues.iter().chain(transcript.deleted.iter().map(|(_, clue)| clue));
        let mut guesses = clues.map(|clue| clue.guess).chain(transcript.entry.guess).chain(transcript.real);
        guesses.all(|guess| guess.digits().len() == self.rules.length())
    }

    /// A referee scores for as long as it takes. The guesser has the first seat.
    fn table(&self, transcript: &Transcript, cx: &Context) -> Option<Table> {
        let card = history::solo_card(self.rules.with_tries(None), transcript.clues.iter().copied());
        let found =
            transcript.clues.iter().find(|clue| clue.score.wins(self.rules.length())).map(|clue| clue.guess);
        let task = match &transcript.entry {
            entry if entry.is_disclosing => Task::Disclose,
            entry if entry.guess.is_some() => Task::Other,
            entry if entry.row.is_some() => Task::Transcribe,
            _ if transcript.has_questions() => Task::Other,
            _ if suspects(cx).is_some() && (!transcript.paper || card.is_over()) => Task::Other,
            _ if card.is_over() => Task::Over,
            _ if transcript.paper => Task::Transcribe,
            _ => Task::Other,
        };
        let rules = if task == Task::Transcribe { card.rules.with_repeats() } else { card.rules };
        let card = Scorecard { rules, ..card };
        Some(Table {
            task,
            owner: Seat::Second,
            revealed: [if task == Task::Over { found } else { None }; 2],
            ..Table::new(card)
        })
    }

    fn handle(
        &self,
        transcript: &mut Transcript,
        edit: Edit,
        board: &mut Board,
        cx: &mut Context,
    ) -> Handled {
        if let Edit::Read(text) = &edit {
            self.read(text, transcript, cx)?;
        }
        transcript.edit(edit, self.rules, &mut board.draft);
        Ok(())
    }

    /// A stray key is refused as on any board.
    fn paste(&self, transcript: &mut Transcript, text: &str, cx: &mut Context) -> Option<Handled> {
        (self.given.is_some() && text.chars().nth(self.rules.length()).is_some())
            .then(|| self.read(text, transcript, cx))
    }

    /// Either answer tells when the rows contradict each other.
    fn question(&self, transcript: &Transcript, _: &Board, _: &Context) -> Option<Question> {
        let seed = u64::from(transcript.seed) ^ transcript.clues.len() as u64;
        let ask = if transcript.paper { Ask::Explain } else { Ask::Pitch { seed } };
        Some(Question { rules: self.rules.with_tries(None), clues: transcript.clues.clone(), ask })
    }

    /// In the solver an edit leads to the address of the new rows, so that it can be shared and Back undoes it.
    fn advance(&self, transcript: &mut Transcript, _: &mut Board, cx: &mut Context) {
        if let Some(given) = &self.given
            && transcript.clues != *given
        {
            let edited = std::mem::replace(transcript, Transcript::on_paper(given.clone()));
            cx.redirect = Some(move_to_solver(self.rules, &edited, cx));
        }
    }

    fn view(&self, transcript: &Transcript, scene: &BoardScene) -> Html {
        view::referee(self.rules, transcript, scene)
    }
}
