//! What several modes have in common.

pub mod chase;
pub mod closing;
pub mod computer;
pub mod contest;
pub mod exercise;
mod guide;
pub mod judged;
pub mod position;
pub mod screen;

use baseball_rules::Game;

use crate::components::{awaited, awaited_button};
use crate::reducer::{BoardScene, Part, Sharing, Task};

/// For a mode that can be played early, whose ending says that sharing is awaited until the part that makes links has come.
pub fn sharing(scene: &BoardScene, game: &Game, is_main: bool) -> Sharing {
    let (t, cx) = (scene.t, scene.cx);
    match cx.parts.links {
        Some(links) => (links.sharing)(scene, game, is_main),
        None if scene.table.task == Task::Over => Sharing {
            button: awaited_button(t.app_share()),
            details: awaited(t, t.app_awaited_sharing(), cx.downloads.has_failed(Part::Links)),
            ..Sharing::default()
        },
        None => Sharing::default(),
    }
}
