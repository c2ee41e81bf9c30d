//! The drawings. Their shapes are in `assets/art.svg`, which is part of the page.

use yew::prelude::*;

use super::{Icon, icon};
use crate::i18n::FirstTexts;

pub fn drawing(name: &'static str) -> Html {
    html! { <svg class={name} aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

pub fn wordmark(t: &FirstTexts) -> Html {
    html! { <>{ drawing("wordmark") }<span class="spoken-only">{ t.app.title }</span></> }
}

/// A face, a name and a line of character.
pub fn portrait(face: &'static str, name: &'static str, about: &'static str) -> Html {
    html! { <div class="portrait">{ icon(Icon::Face(face)) }<div><h2>{ name }</h2><p>{ about }</p></div></div> }
}

/// Two players who are about to meet.
pub fn face_off([one, other]: &[String; 2]) -> Html {
    html! {
        <p class="versus-intro" data-testid="versus-intro">
            <span class="name">{ one }</span><i>{ "VS" }</i><span class="name">{ other }</span>
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The number of a row that has just been thrown.
    #[prop_or_default]
    pub pitch: Option<usize>,
    /// How many fireworks go up.
    #[prop_or_default]
    pub fireworks: usize,
}

/// The stands and the field, as the batter sees them.
#[component]
pub fn Ballpark(&Props { pitch, fireworks }: &Props) -> Html {
    html! {
        <div class="ballpark" aria-hidden="true">
            <div class="outfield">{ drawing("stands") }</div>
            <div class="diamond">
                { drawing("field") }
                { drawing("pitcher") }
                // A new key starts the throw again.
                for number in pitch.iter() {
                    <div key={*number} class="throw">{ drawing("mitt") }{ drawing("ball") }</div>
                }
            </div>
            for _ in 0..fireworks { <i class="firework" /> }
        </div>
    }
}
