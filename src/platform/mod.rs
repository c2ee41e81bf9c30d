//! The only code that touches the browser. It turns events into messages, and carries out effects.

mod app;
mod early_keys;
mod events;
mod files;
mod keyboard;
mod page;
mod share;
mod socket;
mod storage;
mod worker;
mod world;

/// Smaller to download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Replaces the static shell with the running game.
pub fn start() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
