//! The only code that touches the browser. It turns its events into the game's, and carries out effects.

mod app;
mod early_keys;
mod events;
mod files;
mod keyboard;
mod page;
mod scroll;
mod senses;
mod share;
mod socket;
mod sound;
mod storage;
mod worker;

/// Smaller to download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Replaces the static shell with the running game.
pub fn start() {
    // After a panic no Rust can be trusted to run, so `assets/shell.js` shows the message and the reload button.
    yew::set_custom_panic_hook(Box::new(|panic| {
        gloo::console::error!(panic.to_string());
        events::signal("crashed");
    }));
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
