use qrcodegen::QrCodeEcc;
use yew::prelude::*;

use super::{use_texts, use_ui};
use crate::reducer::Msg;

const QUIET_ZONE: i32 = 4;
/// Its 97 modules are three pixels each on a small phone. A camera cannot read finer ones off a screen.
const MOST_VERSION: u8 = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: String,
}

/// A component of its own, so that the code is worked out only when the link changes.
#[component]
pub fn QrCode(Props { link }: &Props) -> Html {
    let t = use_texts();
    // A screen has no smudges to correct, and fewer modules scan from further away.
    let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok();
    let Some(code) = code.filter(|code| code.version().value() <= MOST_VERSION) else {
        return html! { <p class="aside" data-testid="no-qr">{ t.sharing_no_qr() }</p> };
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    let size = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" role="img" aria-label={t.sharing_qr_code()} viewBox={format!("0 0 {size} {size}")} data-testid="qr">
            // A forced dark mode would recolour a background.
            <rect width="100%" height="100%" fill="#fff" />
            <path d={path} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShowQrProps {
    pub link: String,
    /// The `data-testid` of what unfolds it.
    pub id: &'static str,
    /// Is sent when that is pressed.
    #[prop_or_default]
    pub msg: Option<Msg>,
}

/// A QR code that is folded away until it is asked for.
#[component]
pub fn ShowQr(ShowQrProps { link, id, msg }: &ShowQrProps) -> Html {
    let ui = use_ui();
    let onclick = msg.clone().map(|msg| ui.on_press(Some(id), msg));
    // It unfolds at the foot of a page.
    let ontoggle =
        |event: Event| event.target_unchecked_into::<web_sys::Element>().scroll_into_view_with_bool(false);
    html! { <details {ontoggle}><summary data-testid={*id} {onclick}>{ ui.t.sharing_show_qr() }</summary><QrCode link={link.clone()} /></details> }
}
