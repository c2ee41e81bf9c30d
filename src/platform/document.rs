//! What follows a redraw outside Yew's tree: the root's attributes, the focus and the scroll.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlElement, HtmlTextAreaElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::page::Signal;
use super::{history, page};
use crate::reducer::{Model, Place};
use crate::routes::Route;

/// What is brought into view when it changes: the newest row or an answer far down a page, and the step that was tapped.
const FOLLOWED: [&str; 2] = [".anchored [data-follow], .card > [data-follow]", ".steps [aria-pressed=true]"];

pub struct Document {
    /// The route that was last drawn.
    shown: Route,
    wants_focus: bool,
    focused: Option<Element>,
    followed: [Option<Element>; FOLLOWED.len()],
    /// Since a row was last brought into view.
    has_scrolled: Rc<Cell<bool>>,
    _on_scroll: EventListener,
}

impl Document {
    pub fn watch() -> Self {
        let has_scrolled = Rc::new(Cell::new(false));
        let (flag, anywhere) = (has_scrolled.clone(), EventListenerOptions::run_in_capture_phase());
        let _on_scroll =
            EventListener::new_with_options(&document(), "scroll", anywhere, move |_| flag.set(true));
        Self {
            shown: Route::default(),
            wants_focus: false,
            focused: None,
            followed: Default::default(),
            has_scrolled,
            _on_scroll,
        }
    }

    pub fn move_focus(&mut self) {
        self.wants_focus = true;
    }

    pub fn wants_focus(&self) -> bool {
        self.wants_focus
    }

    /// To be called before the page changes.
    pub fn prepare(&mut self) {
        page::send(Signal::WillDraw);
        self.focused = document().active_element();
    }

    /// To be called after the page has changed.
    pub fn refresh(&mut self, model: &Model) {
        self.describe(model);
        let has_arrived = std::mem::replace(&mut self.shown, model.route.clone()) != model.route;
        self.keep_focus(has_arrived);
        self.follow();
        page::send(Signal::DidDraw);
    }

    /// Sets the root's attributes, and the tab's title.
    pub fn describe(&self, model: &Model) {
        let (t, settings) = (model.cx.texts(), model.cx.store.settings());
        page::set_look(t.language, settings.theme.unwrap_or_default().into_str());
        page::set("data-motion", if settings.motion { "on" } else { "off" });
        page::set_progress(!matches!(model.place, Place::Awaited(_)), model.cx.parts.is_complete());
        let heading =
            document().query_selector("h1").ok().flatten().and_then(|h1| h1.get_attribute("data-title"));
        let call = model.cx.room.calling.is_some().then(|| format!("● {}", t.turns_your_turn()));
        let title = match call.or(heading) {
            Some(screen) if screen != t.app_title() => format!("{screen} · {}", t.app_title()),
            _ => t.app_title().into(),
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
                // The rows hang from their end, so the newest shows by itself, and a throw needs no early layout.
                && (self.has_scrolled.take() || element.matches(".anchored .row:last-child") != Ok(true))
            {
                let options = ScrollIntoViewOptions::new();
                options.set_block(ScrollLogicalPosition::Nearest);
                element.scroll_into_view_with_scroll_into_view_options(&options);
            }
            *followed = found;
        }
    }
}
