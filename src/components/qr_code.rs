use baseball_room::protocol::Qr;
use yew::prelude::*;

use super::use_ui;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: String,
}

/// A component of its own, so that the code is worked out only when the link changes.
#[component]
pub fn QrCode(Props { link }: &Props) -> Html {
    let t = use_ui().t;
    let Some(Qr { size, path }) = Qr::of(link) else { return Html::default() };
    html! {
        <svg class="qr" role="img" aria-label={t.qr_code} viewBox={format!("0 0 {size} {size}")} data-testid="qr">
            <path d={path} />
        </svg>
    }
}
