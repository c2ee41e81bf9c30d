//! Number Baseball as a Yew app. `docs/architecture.md` shows how the parts fit.

mod components;
pub mod i18n;
pub mod platform;
pub mod reducer;
pub mod route;
pub mod screens;
pub mod store;
