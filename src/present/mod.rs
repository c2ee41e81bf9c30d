//! Makes the view models that more than one mode or page has.

mod board;
pub mod characters;
pub mod coaching;
pub mod days;
pub mod goal;
pub mod history;
mod next_step;
pub mod reasoning;
pub mod remarks;
pub mod saves;

pub use board::{BoardConfig, EndingConfig, NotesConfig, RowsConfig, board, rules_link, secrets};
use yew::Html;

use crate::components::{Banners, MessagesView, Surroundings, interruption};
use crate::reducer::{Copied, Model, Place, Scene, Table, Task};
use crate::routes;
use crate::store::Settings;

/// Why input was refused, or else any good news and the screen's own `prompt`.
pub fn messages(scene: &Scene, prompt: Option<String>) -> MessagesView {
    let words = |(why, _)| if why == Copied::ToKeep { scene.t.backup_copied() } else { scene.t.app_copied() };
    let news = scene.screen.copied.map(words).map(Into::into);
    MessagesView { news, prompt, ..refusal(scene) }
}

/// Why a form's input was refused.
pub fn refusal(scene: &Scene) -> MessagesView {
    let notice = scene.screen.notice.as_ref().map(|notice| notice.in_words(scene.t, scene.rules));
    MessagesView { notice, ..MessagesView::default() }
}

pub fn surroundings(model: &Model, table: Option<&Table>) -> Surroundings {
    let cx = &model.cx;
    let elsewhere = |route: &_| *route != model.route;
    let banners = Banners {
        saving_fails: model.saving_fails,
        has_later_data: cx.store.yields_to_later_release(),
        release_ready: model.release_ready,
        missing: cx
            .downloads
            .has_failed(cx.language())
            .then_some(cx.texts().app_awaited_language())
            .or(cx.coach.is_missed.then_some(cx.texts().app_awaited_coach())),
        backup: cx.parts.career.map(|career| (career.backup_banner)(&Scene::of(model, table))),
        summons: cx.room.calling.clone().filter(elsewhere),
    };
    let last_game = || cx.last_game().map_or_else(routes::first_game, |game| game.setup.route.clone());
    let back =
        (table.is_none() && !matches!(model.place, Place::Awaited(_))).then(last_game).filter(elsewhere);
    let Settings { scenery, cap, ball, .. } = cx.store.settings();
    Surroundings { banners, back, scenery, cap, ball, interruption: interruption(model, table) }
}

fn interruption(Model { cx, screen, open, .. }: &Model, table: Option<&Table>) -> Option<Html> {
    let t = cx.texts();
    if let Some(text) = screen.text_to_copy.clone() {
        return Some(interruption::text_to_copy(t, text));
    }
    if let Some(question) = &screen.confirmation {
        let is_playing = table.is_some_and(|table| table.task == Task::Guess);
        return Some(interruption::question(
            question,
            if is_playing { t.app_keep_playing() } else { t.app_cancel() },
        ));
    }
    let table = table?;
    open.as_ref()?.board.is_changing_hands.then(|| interruption::handover(t, &table.names[table.seat]))
}
