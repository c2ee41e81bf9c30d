mod boards;
mod pages;

pub use boards::{RushView, lesson, problem, rush};
pub use pages::{gone, hub, printout};
