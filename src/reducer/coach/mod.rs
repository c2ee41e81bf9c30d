//! Decides what the solver is asked, and takes in its replies.

pub mod grading;
mod solver;

use baseball_solver::protocol::Question;
pub use solver::SolverLine;

use super::{Model, Place, hints};

#[derive(Default)]
pub struct Coach {
    pub solver: SolverLine,
    /// The screen needs the solver, which has failed and is being tried again.
    pub is_missed: bool,
    /// The ids of finished games that have yet to be graded, the most wanted last.
    ungraded: Vec<String>,
    /// It has looked for ungraded games since the player came to this screen.
    has_caught_up: bool,
}

pub enum CoachEvent {
    /// A message from the solver's worker, or `None` if the worker failed.
    Reply(Option<Vec<u8>>),
    /// The player is leaving one route for another.
    Left,
    /// The model may have changed.
    Settle,
}

impl Coach {
    pub(super) fn grade(&mut self, game_id: String) {
        self.ungraded.push(game_id);
    }
}

/// Leads to [`update`], once the coach's part has come.
pub(super) fn tell(model: &mut Model, event: CoachEvent) {
    if let Some(part) = model.cx.parts.coach {
        (part.update)(model, event);
    }
}

pub fn update(model: &mut Model, event: CoachEvent) {
    match event {
        CoachEvent::Reply(message) => solver::on_reply(&mut model.cx, message.as_deref()),
        CoachEvent::Left => {
            model.cx.coach.solver.hurry();
            model.cx.coach.has_caught_up = false;
        }
        CoachEvent::Settle => {
            if !std::mem::replace(&mut model.cx.coach.has_caught_up, true) {
                grading::catch_up(&mut model.cx);
            }
            grading::note_skill(&mut model.cx);
            let needed = needed_question(model);
            model.cx.coach.is_missed = needed.is_some() && model.cx.coach.solver.has_failed();
            let question = needed.or_else(|| grading::question(&model.cx));
            solver::ask(&mut model.cx, question);
        }
    }
}

/// What the screen waits for: a game's or a page's own question, or else a hint's.
fn needed_question(model: &Model) -> Option<Question> {
    let own = match (&model.place, &model.open) {
        (Place::Page(page), _) => page.question(&model.cx),
        (Place::Game(game), open) => game.mode.standing_question(&model.cx).or_else(|| {
            let open = open.as_ref()?;
            open.play.question(&open.board, &model.cx)
        }),
        _ => None,
    };
    own.or_else(|| hints::question(model))
}
