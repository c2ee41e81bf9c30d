//! What surrounds every screen: the title bar, banners and messages.

use yew::{Html, html};

use super::View;
use crate::{
    components::{
        Icon,
        markup::{element, group, headline, list, named, paragraph, text, when, with},
    },
    reducer::{Msg, News},
    route::{Page, Route},
};

impl View<'_> {
    /// A screen that scrolls, with a way back to the game.
    pub(super) fn page(&self, title: &str, body: Vec<Html>) -> Html {
        let Self { ui, t, .. } = self;
        let menu = ui.icon_link(Icon::Menu, t.menu, &Route::Page(Page::Menu));
        let leave = ui.icon_link(Icon::Close, t.back_to_game, &Route::Home);
        let (left, right) = match &self.model.route {
            Route::Page(Page::Menu) => (leave, Html::default()),
            // The last board is this very screen.
            route if self.model.store.last_route() == Some(route) => (menu, Html::default()),
            _ => (menu, leave),
        };
        let bar = element("header", "top", list(vec![left, text("h1", "", title), right]));
        self.main("page", vec![bar, self.banners(), group("content", body)])
    }

    pub(super) fn main(&self, class: &'static str, children: Vec<Html>) -> Html {
        with(with(element("main", class, list(children)), "tabindex", "-1"), "data-focus", "")
    }

    pub(super) fn banners(&self) -> Html {
        let Self { model, ui, t, .. } = self;
        let update = named("update", ui.button(t.update, Msg::ApplyRelease));
        let banners = vec![
            when(model.saving_fails, named("not-saved", paragraph(t.saving_fails))),
            when(model.store.has_later_data(), named("later-data", paragraph(t.later_data))),
            when(model.release_ready, element("p", "", list(vec![t.release_ready.into(), update]))),
        ];
        with(group("banners", banners), "role", "status")
    }

    pub(super) fn alert(&self, element: Html) -> Html {
        with(named("problem", element), "role", "alert")
    }

    /// One line: why input was refused, or else good news, or else the screen's own `prompt`.
    pub(super) fn messages(&self, prompt: Option<String>) -> Html {
        let Self { model, t, .. } = self;
        let notice = model.screen.notice.map(|notice| t.notice(notice, self.current_rules()));
        let news = model.screen.news.map(|news| match news {
            News::Copied => t.copied.into(),
            News::Imported(games) => t.with(t.imported, &games),
        });
        let other = news.or(prompt).filter(|_| notice.is_none());
        let lines = vec![
            with(named("notice", text("p", "notice", &notice.unwrap_or_default())), "role", "alert"),
            with(named("prompt", paragraph(&other.unwrap_or_default())), "role", "status"),
        ];
        group("messages", lines)
    }

    /// The last resort of sharing, where there is no share sheet and no clipboard.
    pub(super) fn text_to_copy(&self) -> Option<Html> {
        let Self { model, ui, t, .. } = self;
        let value = model.screen.text_to_copy.clone()?;
        let area =
            html! { <textarea readonly=true rows="5" aria-label={t.copy_by_hand} data-focus="" {value} /> };
        Some(group(
            "panel",
            vec![headline(t.copy_by_hand), named("share-text", area), ui.button(t.close, Msg::Dismiss)],
        ))
    }
}
