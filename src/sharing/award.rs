//! A trophy or a medal, as a picture to send.

use yew::{Html, html};

use super::picture::{Signature, frame};
use crate::components::Button;
use crate::reducer::{Delivery, Msg, Scene};
use crate::routes::Route;

pub enum Emblem {
    Trophy,
    /// With a number on it, and of a metal.
    Medal(u32, &'static str),
}

/// The picture, and the button that sends it.
pub fn award(scene: &Scene, emblem: Emblem, title: &str) -> Html {
    let t = scene.t;
    let text = format!("🏆 {} · {title}\n{}", t.app_title(), scene.cx.link_to(&Route::resume()));
    // An in-app browser has no share sheet for files.
    let delivery =
        if scene.cx.environment.in_app.is_some() { Delivery::Share(text) } else { Delivery::Picture(text) };
    let drawing = html! {
        <>
            <rect width="600" height="600" fill="#1b2450" />
            <path d="M300 240L0 70V0h70zM300 240L230 0h140zM300 240L530 0h70v70zM300 240l300-40v130zM300 240L0 200v130z" fill="#2b3872" />
            { draw(emblem) }
            { super::picture::line(title, (300, 462), (540, 60), "#ffc52e") }
        </>
    };
    html! {
        <>
            { frame(&Signature::of(scene), title, "#fffdf6", drawing) }
            <Button id="share-picture" label={t.sharing_send_picture()} action={Msg::Send(delivery, None)} />
        </>
    }
}

fn draw(emblem: Emblem) -> Html {
    match emblem {
        Emblem::Trophy => html! {
            <>
                <path d="M215 145h-55q0 95 75 105M385 145h55q0 95-75 105" fill="none" stroke="#e09a00" stroke-width="18" stroke-linejoin="round" />
                <path d="M205 110h190v70q0 95-75 112v43h45v40h-130v-40h45v-43q-75-17-75-112z" fill="#ffc52e" />
                <path d="M228 130v50q0 50 28 76" fill="none" stroke="#fff3c4" stroke-width="10" stroke-linecap="round" />
                <use href="#ball" x="262" y="155" width="76" height="76" />
                <rect x="210" y="371" width="180" height="26" rx="6" fill="#8a5a2b" />
            </>
        },
        Emblem::Medal(number, metal) => html! {
            <>
                <path d="M215 290l-55 105 52-8 24 20 46-90zM385 290l55 105-52-8-24 20-46-90z" fill="#d5372d" />
                <circle cx="300" cy="232" r="122" fill={metal} stroke={metal} stroke-width="22" stroke-dasharray="0 31.94" stroke-linecap="round" />
                <circle cx="300" cy="232" r="98" fill="#fffdf6" stroke="#14213a" stroke-width="4" />
                <path d="M232 165a130 130 0 0 1 0 134M368 165a130 130 0 0 0 0 134" fill="none" stroke="#d5372d" stroke-width="9" stroke-dasharray="5 6" />
                <text x="300" y="232" dy="0.36em" font-size={if number < 100 { "92" } else { "66" }} fill="#14213a">{ number }</text>
            </>
        },
    }
}
