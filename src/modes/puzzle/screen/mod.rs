mod boards;
mod pages;

pub use boards::{LessonView, RatedView, RushView, lesson, rated, rush};
pub use pages::{FamilyView, HubView, SheetView, awaited_sheet, gone, hub, sheet};
