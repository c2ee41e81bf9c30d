//! The daily's code in the later part: sharing.

use baseball_rules::circle::Subject;

use super::Daily;
use crate::components::{Look, SharingSlots};
use crate::reducer::{BoardScene, Task};
use crate::sharing::{circle, result_link};

pub struct Additions {
    pub(super) sharing: fn(Daily, &BoardScene) -> SharingSlots,
}

pub static ADDITIONS: Additions = Additions { sharing };

fn sharing(daily: Daily, scene: &BoardScene) -> SharingSlots {
    let (t, subject) = (scene.texts(), Subject::Daily(daily.rules, daily.date));
    if scene.table.task != Task::Over {
        return circle::strip(scene, &subject);
    }
    let title = format!("{} {}", t.rules_name(daily.rules), t.daily_number(daily.date));
    let link =
        result_link(scene, t.app_share(), "share", &title, daily.route()).with_circle(scene, subject.clone());
    SharingSlots {
        table: circle::table(scene, &subject),
        ..link.slots(scene, Look::main_if(daily.next_step(scene).is_none()))
    }
}
