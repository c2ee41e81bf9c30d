mod boards;
mod pages;

pub use boards::{LessonView, RushView, hint, lesson, puzzle, rush};
pub use pages::{HubView, SheetView, awaited_sheet, gone, hub, sheet};
