//! Plain elements. Each use of `html!` is compiled on its own, so sharing these keeps the download small.

use std::rc::Rc;

use yew::{Html, html, virtual_dom::VTag};

pub fn element(tag: &'static str, class: &'static str, children: Html) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_child(children);
    element.into()
}

pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    element(tag, class, text.to_owned().into())
}

pub fn list(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    element("div", class, list(children))
}

pub fn paragraph(words: &str) -> Html {
    text("p", "", words)
}

/// Secondary text.
pub fn aside(words: &str) -> Html {
    text("p", "aside", words)
}

pub fn heading(words: &str) -> Html {
    text("h2", "", words)
}

/// A heading that takes the keyboard's focus when it appears.
pub fn headline(words: &str) -> Html {
    html! { <h2 class="headline" tabindex="-1" data-focus="">{ words }</h2> }
}

pub fn spoken_only(words: &str) -> Html {
    text("span", "spoken-only", words)
}

pub fn seen_only(class: &'static str, children: Html) -> Html {
    html! { <span {class} aria-hidden="true">{ children }</span> }
}

/// A number over its caption.
pub fn figure(value: &str, caption: &str) -> Html {
    group("figure", vec![text("b", "", value), text("span", "", caption)])
}

/// One bar of a chart, `percent` of the full width.
pub fn bar(label: &str, percent: u64, value: &str) -> Html {
    let bar = html! { <i style={format!("width:{percent}%")} /> };
    element("li", "", list(vec![text("span", "", label), element("span", "bar", bar), text("b", "", value)]))
}

/// Adds an attribute to an element.
pub fn with(mut element: Html, name: &'static str, value: &str) -> Html {
    if let Html::VTag(tag) = &mut element {
        Rc::make_mut(tag).add_attribute(name, value.to_owned());
    }
    element
}

/// Names an element for tests, as the page contract does.
pub fn named(id: &str, element: Html) -> Html {
    with(element, "data-testid", id)
}

/// An element is built afresh when its key changes, and so inherits no focus, scroll or typed text.
pub fn keyed(key: &str, mut element: Html) -> Html {
    if let Html::VTag(tag) = &mut element {
        Rc::make_mut(tag).key = Some(key.into());
    }
    element
}

pub fn when(shown: bool, html: Html) -> Html {
    if shown { html } else { Html::default() }
}
