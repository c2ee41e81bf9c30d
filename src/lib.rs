//! Number Baseball as a Yew app. `docs/architecture.md` shows how the parts fit.

mod components;
pub mod i18n;
pub mod message;
pub mod modes;
pub mod platform;
pub mod present;
pub mod reducer;
pub mod route;
pub mod runner;
pub mod screens;
pub mod store;
pub mod table;
pub mod view;
pub mod world;
