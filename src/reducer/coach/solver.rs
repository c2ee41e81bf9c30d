//! The line to the solver's worker. It carries one question at a time, and never a stale answer.

use baseball_solver::protocol::{Answer, Question, Reply};

use crate::reducer::{Context, Request, Worker};

#[derive(Default)]
pub struct SolverLine {
    asked: Option<Question>,
    reply: Option<Reply>,
    has_failed: bool,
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

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn is_busy(&self) -> bool {
        self.asked.is_some() && !self.has_failed && self.reply.as_ref().is_none_or(|reply| !reply.last)
    }

    /// Gives a worker that failed another chance.
    pub(in crate::reducer) fn start_again(&mut self) {
        if self.has_failed {
            *self = Self::default();
        }
    }
}

/// Makes `question` the one being asked.
pub(super) fn ask(cx: &mut Context, question: Option<Question>) {
    if question == cx.coach.solver.asked {
        return;
    }
    // A search cannot be interrupted, so a busy worker is ended and a new one started.
    if cx.coach.solver.is_busy() {
        cx.request(Request::Stop(Worker::Solver));
    }
    cx.coach.solver.reply = None;
    match &question {
        Some(question) if cx.coach.solver.has_failed => {
            cx.coach.solver.reply = question.answer_unaided().map(|answer| Reply { answer, last: true });
        }
        Some(question) => cx.post(Worker::Solver, question),
        None => {}
    }
    cx.coach.solver.asked = question;
}

/// `message` is `None` if the worker failed.
pub(super) fn on_reply(cx: &mut Context, message: Option<&[u8]>) {
    match message.and_then(|bytes| postcard::from_bytes(bytes).ok()) {
        Some(reply) => cx.coach.solver.reply = Some(reply),
        None => {
            cx.coach.solver = SolverLine { has_failed: true, ..SolverLine::default() };
            cx.request(Request::Stop(Worker::Solver));
        }
    }
}
