mod boards;
mod pages;

pub use boards::{LessonView, RatedView, RushView, lesson, rated, rush};
pub use pages::{FamilyView, HubView, PrintoutView, awaited_printout, gone, hub, printout};
