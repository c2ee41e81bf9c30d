//! Number Baseball as a Yew app. `docs/architecture.md` shows how the parts fit.
//!
//! The modules are listed from the top down, and each imports only from those below it.

pub mod platform;

pub mod app;

pub mod modes;

pub mod pages;

pub mod backup;

pub mod rooms;

pub mod sharing;

pub mod present;

pub mod components;

pub mod reducer;

pub mod career;

pub mod routes;

pub mod i18n;

pub mod store;
