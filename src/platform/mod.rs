//! The only code that touches the browser. It starts the app, loads its parts, turns the browser's events into the
//! game's, and carries out effects.

mod awake;
mod devices;
mod document;
mod environment;
mod events;
mod files;
mod history;
mod keyboard;
mod offline;
mod page;
mod parts;
mod picture;
mod root;
mod share;
mod socket;
mod sound;
mod storage;
mod texts;
mod timer;
mod worker;

use gloo::timers::future::TimeoutFuture;
use page::Signal;
pub use texts::load as load_texts;
use wasm_bindgen_futures::spawn_local;

use crate::reducer::Part;

/// The wait before a first download is asked for again.
const NEXT_TRY_MS: u32 = 2_000;

/// Smaller to download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Replaces the static shell with the running game, once the player's language has come.
pub fn start() {
    // After a panic no Rust can be trusted to run, so `assets/shell.js` shows the message and the reload button.
    yew::set_custom_panic_hook(Box::new(|panic| {
        gloo::console::error!(panic.to_string());
        page::send(Signal::Crashed);
    }));
    spawn_local(async {
        let add_records =
            if storage::is_empty() { None } else { Some(insist(|| parts::load(Part::Records)).await.0) };
        // If the player has chosen another language since the page was last drawn, the reducer asks for it.
        let texts = insist(|| texts::load(page::first_language())).await;
        if let Some(element) = gloo::utils::document().get_element_by_id("app") {
            yew::Renderer::<root::Root>::with_root_and_props(element, root::Props { texts, add_records })
                .render();
        }
    });
}

/// Tries until it succeeds, for what the app cannot start without.
async fn insist<T, Try: Future<Output = Option<T>>>(download: impl Fn() -> Try) -> T {
    loop {
        if let Some(downloaded) = download().await {
            return downloaded;
        }
        page::send(Signal::LoadDelayed);
        TimeoutFuture::new(NEXT_TRY_MS).await;
    }
}
