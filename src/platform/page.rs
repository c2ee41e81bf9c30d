//! What follows a redraw outside Yew's tree: the root's attributes, the focus and the scroll.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlElement, HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::{events, scroll, storage};
use crate::{store::Theme, view::View};

#[derive(Default)]
pub struct Page {
    /// The key of the view that was last drawn.
    shown: String,
    wants_focus: bool,
    focused: Option<Element>,
    followed: Option<Element>,
}

impl Page {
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

    pub fn refresh(&mut self, view: &View) {
        let texts = view.t;
        let theme = match view.theme {
            Some(Theme::Light) => "light",
            Some(Theme::Dark) => "dark",
            None => "system",
        };
        let root = document_element();
        for (name, value) in [
            ("lang", texts.tag),
            ("data-theme", theme),
            ("data-motion", if view.has_motion { "on" } else { "off" }),
            ("data-ready", ""),
        ] {
            // Setting an attribute restyles the page even when its value stays the same.
            if root.get_attribute(name).as_deref() != Some(value) {
                let _ = root.set_attribute(name, value);
                storage::remember_look(&[texts.tag, " ", theme].concat());
            }
        }
        if document().title() != view.tab_title {
            document().set_title(&view.tab_title);
        }
        let has_arrived = std::mem::replace(&mut self.shown, view.key.clone()) != view.key;
        self.keep_focus(has_arrived);
        self.follow();
        events::signal("did-draw");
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
                // It is either a whole new screen or part of a board, which does not scroll.
                window().scroll_to_with_x_and_y(0.0, if has_arrived { scroll::left_at() } else { 0.0 });
                last.dyn_ref::<HtmlTextAreaElement>().into_iter().for_each(HtmlTextAreaElement::select);
            }
        }
    }

    /// Brings the newest row, or an answer far down a page, into view.
    fn follow(&mut self) {
        let row = document().query_selector(".anchored [data-follow], .card > [data-follow]").ok().flatten();
        if let Some(row) = row.as_ref().filter(|_| row != self.followed) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            row.scroll_into_view_with_scroll_into_view_options(&options);
        }
        self.followed = row;
    }
}
