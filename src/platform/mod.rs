//! The only code that touches the browser. It starts the app, loads its parts, turns the browser's events into the
//! game's, and carries out effects.

mod document;
mod early_keys;
mod environment;
mod events;
mod files;
mod history;
mod keyboard;
mod later_styles;
mod parts;
mod requests;
mod root;
mod share;
mod socket;
mod sound;
mod storage;
mod texts;
mod timer;
mod worker;

use gloo::timers::future::TimeoutFuture;
pub use texts::load as load_texts;
use wasm_bindgen_futures::spawn_local;

/// The wait before the first texts are asked for again.
const RETRY_MS: u32 = 2_000;

/// Smaller to download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Replaces the static shell with the running game, once the player's language has come.
pub fn start() {
    // After a panic no Rust can be trusted to run, so `assets/shell.js` shows the message and the reload button.
    yew::set_custom_panic_hook(Box::new(|panic| {
        gloo::console::error!(panic.to_string());
        events::signal("crashed");
    }));
    spawn_local(async {
        let language = storage::chosen_language().unwrap_or_else(environment::language);
        let texts = loop {
            if let Some(texts) = texts::load(language).await {
                break texts;
            }
            // The game can go on in the language that it was last drawn in, which the page has asked for.
            if let Some(texts) = texts::load(environment::page_language()).await {
                break texts;
            }
            events::signal("load-delayed");
            TimeoutFuture::new(RETRY_MS).await;
        };
        let part = parts::first_part(&history::current_route()).await;
        if let Some(element) = gloo::utils::document().get_element_by_id("app") {
            yew::Renderer::<root::Root>::with_root_and_props(element, root::Props { part, texts }).render();
        }
    });
}
