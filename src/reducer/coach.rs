//! Decides what the solver is asked, and takes in its replies.

use baseball_solver::protocol::Question;

use super::{Context, Event, Model, Notice, Place, Service, Worker, grading, hints, solver};

pub struct Coach;

impl Service for Coach {
    fn on_event(&self, event: &Event, model: &mut Model) -> Result<(), Notice> {
        if let Event::Opened(_) | Event::Loaded(_) = event {
            grading::catch_up(model);
        }
        if let Event::Reply(Worker::Solver, message) = event {
            solver::on_reply(&mut model.cx, message.as_deref());
            if model.cx.solver.has_failed() {
                model.screen.hint = None;
            }
        }
        Ok(())
    }

    fn on_leave(&self, cx: &mut Context) {
        cx.solver.retry();
    }

    fn prepare(&self, model: &mut Model) {
        grading::note_skill(model);
        let question = question(model);
        solver::ask(&mut model.cx, question);
    }

    fn settle(&self, model: &mut Model) -> Result<(), Notice> {
        self.prepare(model);
        Ok(())
    }
}

/// The question follows from the model. A game's or a page's own comes first, then a hint, and a report last.
fn question(model: &Model) -> Option<Question> {
    let own = match (&model.place, &model.open) {
        (Place::Page(page), _) => page.question(&model.cx),
        (Place::Game(game), open) => game.mode.standing_question(&model.cx).or_else(|| {
            let open = open.as_ref()?;
            open.play.question(&open.board, &model.cx)
        }),
        _ => None,
    };
    own.or_else(|| hints::question(model)).or_else(|| grading::question(model))
}
