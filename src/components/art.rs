//! The drawings. Their shapes are in `assets/art.svg`, which is part of the page, `assets/faces.svg` and `assets/parks.svg`.

use yew::prelude::*;

use super::{Icon, icon, use_ui};
use crate::i18n::Texts;
use crate::store::Scenery;

pub fn drawing(name: &'static str) -> Html {
    html! { <svg class={name} aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

pub fn wordmark(t: &Texts) -> Html {
    html! {
        <>
            <svg class="wordmark" aria-hidden="true"><use href={wordmark_address(t)} /></svg>
            <span class="spoken-only">{ t.app_title() }</span>
        </>
    }
}

pub fn wordmark_address(t: &Texts) -> String {
    format!("#wordmark-{}", t.language.tag())
}

/// Two players who are about to meet.
pub fn face_off(names: [&str; 2], looks: [Character; 2]) -> Html {
    let player = |seat: usize| html! { <span class="name">{ icon(Icon::Face(looks[seat].head)) }{ names[seat] }</span> };
    html! { <p class="versus-intro" data-testid="versus-intro">{ player(0) }<i>{ "VS" }</i>{ player(1) }</p> }
}

/// The parts in which one batter differs from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    /// The address of a drawing.
    pub head: &'static str,
    pub jersey: &'static str,
    pub fur: &'static str,
    /// The address of what is drawn behind the body: a tail, a shell or wings.
    pub back: Option<&'static str>,
    /// The build and the stance, as a CSS `scale` and `rotate`.
    pub stance: (&'static str, &'static str),
}

impl Default for Character {
    fn default() -> Self {
        Self { head: "#chick", jersey: "#1d4fb0", fur: "#ffd84d", back: None, stance: ("none", "none") }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pose {
    #[default]
    Ready,
    /// At a strike.
    Swinging,
    /// From a ball.
    Leaning,
    /// A pitch that matched nothing.
    Hitting,
    StruckOut,
    Cheering,
    /// The batter has yet to step up.
    Away,
}

impl Pose {
    /// Its name in the styles, and the eyes that go with it.
    fn parts(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Ready => ("ready", None),
            Self::Away => ("away", None),
            Self::Swinging => ("swinging", Some("#startled")),
            Self::Leaning => ("leaning", None),
            Self::Hitting => ("hitting", Some("#pleased")),
            Self::StruckOut => ("struck-out", Some("#dazed")),
            Self::Cheering => ("cheering", Some("#pleased")),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Properties)]
pub struct ParkView {
    #[prop_or_default]
    pub batter: Character,
    #[prop_or_default]
    pub pose: Pose,
    /// The number of a row that has just been thrown.
    #[prop_or_default]
    pub pitch: Option<usize>,
    #[prop_or_default]
    pub has_fireworks: bool,
    /// In place of the one that the player has chosen.
    #[prop_or_default]
    pub scenery: Option<Scenery>,
    #[prop_or_default]
    pub speech: Option<&'static str>,
}

/// Each part of the batter that moves is a drawing in a box of its own. The compositor can move a box, where a motion
/// inside a drawing has to be painted again for every frame.
fn layer(shapes: Html) -> Html {
    html! { <svg viewBox="0 0 100 120">{ shapes }</svg> }
}

/// The park as the pitcher sees it.
#[component]
pub fn Ballpark(&ParkView { batter, pose, pitch, has_fireworks, scenery, speech }: &ParkView) -> Html {
    let chosen = &use_ui().surroundings;
    let scenery = scenery.or(chosen.scenery).map(|one| one.into_str());
    let [cap, ball] = [chosen.cap, chosen.ball].map(|worn| worn.map(|colour| colour.into_str()));
    let (name, eyes) = pose.parts();
    // Another name starts the throw and the swing again, at less cost than drawing the batter anew.
    let thrown = pitch.map(|number| if number % 2 == 0 { "thrown even" } else { "thrown" });
    let head = html! {
        <g transform="translate(18)">
            <use href={batter.head} class={eyes.map(|_| "masked")} />
            if let Some(eyes) = eyes { <use href={eyes} /> }
        </g>
    };
    html! {
        <div class="ballpark" aria-hidden="true" data-scenery={scenery} data-cap={cap} data-ball={ball}>
            if let Some(id) = scenery { <svg class="park scenery"><use href={format!("parks.svg#{id}")} /></svg> }
            { drawing("park") }
            <div class={classes!("plate", thrown)} data-testid="batter" data-pose={name}>
                <div class="batter" style={format!("--jersey:{};--fur:{};scale:{};rotate:{}", batter.jersey, batter.fur, batter.stance.0, batter.stance.1)}>
                    { layer(html! { <use href="#legs" /> }) }
                    <div class="upper">
                        { layer(html! { <>if let Some(back) = batter.back { <use href={back} /> }<use href="#torso" />{ head }</> }) }
                        <div class="arms">
                            <div class="bat">{ layer(html! { <use href="#bat" /> }) }</div>
                            { layer(html! { <use href="#arms" /> }) }
                        </div>
                    </div>
                </div>
                <div class="ball"><svg><use href="#ball" /></svg></div>
            </div>
            if let Some(words) = speech { <p class="speech" data-testid="speech">{ words }</p> }
            if has_fireworks { for _ in 0..3 { <i class="firework" /> } }
        </div>
    }
}
