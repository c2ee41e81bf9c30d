//! What follows a redraw outside Yew's tree: the root's attributes, the focus and the scroll.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlElement, HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::{events, history, storage};
use crate::reducer::{Model, Place, Route};
use crate::store::Theme;

/// What is brought into view when it changes: the newest row or an answer far down a page, and the step that was tapped.
const FOLLOWED: [&str; 2] = [".anchored [data-follow], .card > [data-follow]", ".steps [aria-pressed=true]"];

#[derive(Default)]
pub struct Document {
    /// The route that was last drawn.
    shown: Route,
    wants_focus: bool,
    focused: Option<Element>,
    followed: [Option<Element>; FOLLOWED.len()],
}

impl Document {
    pub fn move_focus(&mut self) {
        self.wants_focus = true;
    }

    pub fn wants_focus(&self) -> bool {
        self.wants_focus
    }

    /// To be called before the page changes.
    pub fn prepare(&mut self) {
        events::signal("will-draw");
        self.focused = document().active_element();
    }

    /// To be called after the page has changed.
    pub fn refresh(&mut self, model: &Model) {
        self.describe(model);
        let has_arrived = std::mem::replace(&mut self.shown, model.route.clone()) != model.route;
        self.keep_focus(has_arrived);
        self.follow();
        events::signal("did-draw");
    }

    /// Sets the root's attributes, and the tab's title.
    pub fn describe(&self, model: &Model) {
        let (t, settings, root) = (model.cx.texts(), model.cx.store.settings(), document_element());
        let theme = match settings.theme {
            Some(Theme::Light) => "light",
            Some(Theme::Dark) => "dark",
            None => "system",
        };
        let set = |name: &str, value: &str| {
            // Setting an attribute restyles the page even when its value stays the same.
            if root.get_attribute(name).as_deref() != Some(value) {
                let _ = root.set_attribute(name, value);
                storage::remember_look(&[t.language.tag(), " ", theme].concat());
            }
        };
        set("lang", t.language.tag());
        set("data-theme", theme);
        set("data-motion", if settings.motion { "on" } else { "off" });
        if !matches!(model.place, Place::Awaited) {
            set("data-ready", "");
        }
        if model.cx.parts.is_complete() {
            set("data-complete", "");
        }
        let title = if model.calling.is_some() {
            format!("● {} · {}", t.turns_your_turn(), t.app_title())
        } else {
            t.app_title().into()
        };
        if document().title() != title {
            document().set_title(&title);
        }
    }

    /// When the focused control has just been removed, the keyboard would start again from the top.
    fn keep_focus(&mut self, has_arrived: bool) {
        let focus_was_lost = self.focused.take().is_some_and(|old| !old.is_connected());
        if std::mem::take(&mut self.wants_focus) || focus_was_lost {
            let marked = document().query_selector_all("[data-focus]").ok();
            if let Some(last) = marked.and_then(|marked| marked.item(marked.length().checked_sub(1)?)) {
                let options = FocusOptions::new();
                options.set_prevent_scroll(true);
                let _ = last.unchecked_ref::<HtmlElement>().focus_with_options(&options);
                if has_arrived {
                    window().scroll_to_with_x_and_y(0.0, history::left_at());
                }
                if let Some(text) = last.dyn_ref::<HtmlTextAreaElement>() {
                    text.select();
                }
            }
        }
    }

    fn follow(&mut self) {
        for (selector, followed) in FOLLOWED.into_iter().zip(&mut self.followed) {
            let found = document().query_selector(selector).ok().flatten();
            if found != *followed
                && let Some(element) = &found
            {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                element.scroll_into_view_with_scroll_into_view_options(&options);
            }
            *followed = found;
        }
    }
}
