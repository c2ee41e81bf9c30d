//! What must be answered before anything else, on a board or a page.

use super::Scene;
use crate::{
    message::{Key, Msg},
    view::{Confirmation, Control, Look, Panel},
};

/// `no` is the label of the answer that changes nothing.
pub fn panel(Scene { screen, .. }: &Scene, no: &str) -> Option<Panel> {
    if let Some(text) = &screen.text_to_copy {
        return Some(Panel::TextToCopy(text.clone()));
    }
    let Confirmation { question, warning, yes, instead, .. } = screen.confirmation.clone()?;
    let yes = Control { look: Look::Danger, ..Control::new(yes, Msg::Confirm) }.id("confirm");
    let no = Control::new(no, Msg::Key(Key::Escape)).main().id("cancel");
    Some(Panel::Question(question, warning, [Some(yes), instead, Some(no)].into_iter().flatten().collect()))
}
