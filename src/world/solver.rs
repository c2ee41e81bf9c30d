//! The line to the solver's worker. It carries one question at a time, and never a stale answer.

use baseball_solver::protocol::{Answer, Question, Reply};

use crate::message::Effect;

#[derive(Default)]
pub struct SolverLine {
    asked: Option<Question>,
    number: u32,
    reply: Option<Reply>,
    has_failed: bool,
}

impl SolverLine {
    pub fn answer(&self) -> Option<&Answer> {
        self.reply.as_ref().map(|reply| &reply.answer)
    }

    pub fn final_answer_to(&self, question: &Question) -> Option<&Answer> {
        self.answer().filter(|_| self.asked.as_ref() == Some(question) && !self.is_proving())
    }

    /// Whether the answer is an estimate, with its proof on the way.
    pub fn is_proving(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| !reply.last)
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Makes `question` the one being asked, and returns what that takes.
    pub fn ask(&mut self, question: Option<Question>) -> Option<Effect> {
        if question == self.asked {
            return None;
        }
        self.number = self.number.wrapping_add(1);
        let unaided = question.as_ref().filter(|_| self.has_failed).and_then(Question::answer_unaided);
        self.reply = unaided.map(|answer| Reply { answer, last: true });
        self.asked = question.clone();
        (!self.has_failed).then_some(Effect::Consult(self.number, question))
    }

    pub fn hear(&mut self, number: u32, reply: Option<Reply>) {
        if number == self.number {
            self.has_failed = reply.is_none();
            self.asked.take_if(|_| reply.is_none());
            self.reply = reply;
        }
    }

    /// Gives a worker that failed another chance.
    pub fn retry(&mut self) {
        if std::mem::take(&mut self.has_failed) {
            (self.asked, self.reply) = (None, None);
        }
    }
}
