//! A screen as the real components draw it, with the controls that they put on it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use number_baseball::app;
use number_baseball::components::{Control, Wiring};
use number_baseball::reducer::Model;
use scraper::{ElementRef, Selector};
use yew::{Callback, Html, LocalServerRenderer, Properties, component};

pub struct Page {
    pub html: String,
    /// Each button and field, with its `data-testid`.
    pub controls: Vec<(Option<String>, Control)>,
    document: OnceCell<scraper::Html>,
}

#[derive(PartialEq, Properties)]
struct Props {
    screen: Html,
}

#[component]
fn Root(Props { screen }: &Props) -> Html {
    screen.clone()
}

impl Page {
    pub fn of(model: &Model) -> Self {
        let controls = Rc::new(RefCell::new(Vec::new()));
        let drawn = controls.clone();
        let observer = Some(Callback::from(move |control| drawn.borrow_mut().push(control)));
        let screen = app::view(model, &Wiring { observer, ..Wiring::default() });
        let renderer = LocalServerRenderer::<Root>::with_props(Props { screen }).hydratable(false);
        let html = futures::executor::block_on(renderer.render());
        Self { html, controls: controls.take(), document: OnceCell::new() }
    }

    /// `#name` stands for the `data-testid`.
    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        let expand =
            |word: &str| word.strip_prefix('#').map_or(word.into(), |id| format!("[data-testid={id}]"));
        let selector =
            Selector::parse(&selector.split(' ').map(expand).collect::<Vec<_>>().join(" ")).unwrap();
        self.document.get_or_init(|| scraper::Html::parse_fragment(&self.html)).select(&selector).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(|element| element.text().collect()).collect()
    }

    pub fn text(&self, selector: &str) -> String {
        assert!(self.has(selector), "no {selector} in {}", self.html);
        self.texts(selector).concat()
    }

    pub fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        Some(self.all(selector).first()?.attr(name)?.to_owned())
    }

    pub fn control(&self, id: &str) -> Option<Control> {
        self.controls.iter().find(|(name, _)| name.as_deref() == Some(id)).map(|(_, control)| control.clone())
    }

    /// The routes that its links lead to.
    pub fn links(&self) -> Vec<String> {
        self.html
            .split(r##"href="#/"##)
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().to_owned())
            .collect()
    }
}
