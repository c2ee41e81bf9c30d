mod boards;
mod pages;

pub use boards::{LessonView, ProblemView, RushView, lesson, problem, rush};
pub use pages::{HubView, PrintoutView, awaited_printout, gone, hub, printout};
