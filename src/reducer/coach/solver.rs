//! The line to the solver's worker. It carries one question at a time, and never a stale answer.

use baseball_solver::protocol::{Answer, Question, Reply};

use crate::reducer::backoff::Backoff;
use crate::reducer::{Context, Request, Worker};

#[derive(Default)]
pub struct SolverLine {
    asked: Option<Question>,
    reply: Option<Reply>,
    backoff: Backoff,
}

impl SolverLine {
    pub fn answer(&self) -> Option<&Answer> {
        self.reply.as_ref().map(|reply| &reply.answer)
    }

    pub fn final_answer_to(&self, question: &Question) -> Option<&Answer> {
        if self.asked.as_ref() == Some(question) && !self.is_proving() { self.answer() } else { None }
    }

    /// Whether the answer is an estimate, with its proof on the way.
    pub fn is_proving(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| !reply.last)
    }

    /// Whether the worker has failed, and has not answered since.
    pub fn has_failed(&self) -> bool {
        self.backoff.has_failed()
    }

    pub fn is_busy(&self) -> bool {
        self.asked.is_some() && self.reply.as_ref().is_none_or(|reply| !reply.last)
    }

    pub(in crate::reducer) fn hurry(&mut self) {
        self.backoff.hurry();
    }
}

/// Makes `question` the one being asked.
pub(super) fn ask(cx: &mut Context, question: Option<Question>) {
    if question == cx.coach.solver.asked {
        return;
    }
    if let Some(wait) = cx.coach.solver.backoff.wait_left(cx.clock.now) {
        return cx.tick_in(wait);
    }
    // A search cannot be interrupted, so a busy worker is ended and a new one started.
    if cx.coach.solver.is_busy() {
        cx.request(Request::Stop(Worker::Solver));
    }
    cx.coach.solver.reply = None;
    if let Some(question) = &question {
        cx.post(Worker::Solver, question);
    }
    cx.coach.solver.asked = question;
}

/// `message` is `None` if the worker failed.
pub(super) fn on_reply(cx: &mut Context, message: Option<&[u8]>) {
    match message.and_then(|bytes| postcard::from_bytes(bytes).ok()) {
        Some(reply) => (cx.coach.solver.reply, cx.coach.solver.backoff) = (Some(reply), Backoff::default()),
        None => {
            (cx.coach.solver.asked, cx.coach.solver.reply) = (None, None);
            cx.coach.solver.backoff.fail(cx.clock.now);
            cx.request(Request::Stop(Worker::Solver));
        }
    }
}
