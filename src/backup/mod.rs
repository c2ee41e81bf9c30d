//! What the screens say of keeping a career safe, and of bringing one in.

mod banner;
mod screen;

pub use banner::banner;
use screen::{Backup, CardView};
use yew::{Html, html};

use crate::career::standing::LeftBehind;
use crate::components::MessagesView;
use crate::i18n::Texts;
use crate::reducer::backup::Link;
use crate::reducer::{Context, Scene};
use crate::{present, routes};

fn is_at_risk(cx: &Context) -> bool {
    !cx.backup.is_storage_kept && !cx.environment.is_installed && cx.environment.in_app.is_none()
}

/// `None` if nothing is.
pub fn left_behind(t: &Texts, behind: LeftBehind) -> Option<String> {
    let games = (behind.games > 0).then(|| t.backup_games_behind(behind.games))?;
    let calendar = behind.calendar_before.map(|date| t.backup_calendar_behind(date));
    Some(calendar.map_or(games.clone(), |calendar| t.sentences(&[&games, &calendar])))
}

/// All the ways to keep a career, and to bring one in.
pub fn card(scene: &Scene) -> Html {
    let (t, cx, state) = (scene.t, scene.cx, &scene.cx.backup);
    let (link, behind) = match &state.link {
        Link::NothingToCarry => (None, None),
        Link::Token(token, behind) => {
            (Some(cx.link_to(&routes::restore(token, None))), left_behind(t, *behind))
        }
        Link::TooLong => (None, Some(t.backup_too_long().into())),
    };
    let view = CardView {
        advises_installing: is_at_risk(cx) && link.is_some(),
        link,
        behind,
        has_damage: cx.store.damaged_count() > 0,
        offers_to_keep: cx.environment.prompts_to_keep_storage && !state.is_storage_kept,
        messages: MessagesView {
            prompt: state.imported.map(|games| t.backup_imported(games)),
            ..present::messages(scene, None)
        },
    };
    html! { <Backup ..view /> }
}
