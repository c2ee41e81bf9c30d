//! What several modes have in common.

pub mod chase;
pub mod closing;
pub mod computer;
pub mod contest;
pub mod exercise;
pub mod judged;
pub mod position;
pub mod screen;

use crate::components::{SharingSlots, awaited, awaited_button};
use crate::reducer::{BoardScene, Task};

/// What an ending of the first part shows until the later part, which makes links, has come.
pub fn awaited_sharing(scene: &BoardScene) -> SharingSlots {
    let t = scene.texts();
    match scene.table.task {
        Task::Over => SharingSlots {
            button: awaited_button(t.app_share()),
            details: awaited(t, t.app_awaited_sharing(), scene.cx.parts.has_failed()),
            ..SharingSlots::default()
        },
        _ => SharingSlots::default(),
    }
}
