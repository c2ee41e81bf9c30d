//! Number Baseball as a Yew app. `docs/architecture.md` shows how the parts fit.

mod components;
pub mod i18n;
pub mod platform;
pub mod reducer;
pub mod route;
pub mod screens;
pub mod store;

/// The app is built twice. A first visit gets `first-game`, in which this is false, so the compiler drops
/// all but the solo boards. On any other route, that build hands over to the whole one.
pub const IS_WHOLE: bool = cfg!(feature = "whole");
