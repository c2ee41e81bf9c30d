//! What the screens say of keeping a career safe, and of bringing one in.

mod banner;
mod screen;

pub use banner::banner;
use screen::{Backup, CardView, LinkView};
use yew::{Html, html};

use crate::components::MessagesView;
use crate::reducer::{Context, Scene};
use crate::{present, routes};

fn is_at_risk(cx: &Context) -> bool {
    !cx.backup.is_storage_kept && !cx.environment.is_installed && cx.environment.in_app.is_none()
}

/// All the ways to keep a career, and to bring one in.
pub fn card(scene: &Scene) -> Html {
    let (t, cx, state) = (scene.texts(), scene.cx, &scene.cx.backup);
    let link = state.link.as_ref().map(|link| LinkView {
        url: cx.link_to(&routes::restore(&link.token, None)),
        games_left_out: link.games_left_out,
    });
    let view = CardView {
        advises_installing: is_at_risk(cx) && link.is_some(),
        link,
        has_damage: cx.store.damaged_count() > 0,
        offers_to_keep: cx.environment.prompts_to_keep_storage && !state.is_storage_kept,
        messages: MessagesView {
            prompt: state.imported.map(|games| t.backup_imported(games)),
            ..present::messages(scene, None)
        },
    };
    html! { <Backup ..view /> }
}
