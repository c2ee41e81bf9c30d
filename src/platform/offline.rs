//! The service worker, which keeps a whole release for offline play. A new one waits until the player takes it, so
//! that no game is interrupted.

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};
use yew::Callback;

use super::page;
use crate::reducer::Event;

/// How often a release that the network cut short is taken up again, and how often a newer one is looked for.
const RESUME_MS: u32 = 30_000;
const LOOK_MS: u32 = 10 * 60_000;

/// There is none over plain HTTP, and in a sandboxed frame asking throws.
fn workers() -> Option<ServiceWorkerContainer> {
    let workers = Reflect::get(&window().navigator(), &"serviceWorker".into()).ok()?;
    (!workers.is_undefined() && page::is_release()).then(|| workers.unchecked_into())
}

async fn active(workers: &ServiceWorkerContainer) -> Result<ServiceWorkerRegistration, JsValue> {
    Ok(JsFuture::from(workers.ready()?).await?.unchecked_into())
}

pub fn keep_release(report: Callback<Event>) {
    let Some(workers) = workers() else { return };
    let kept = workers.clone();
    spawn_local(async move {
        if let Ok(registration) = active(&kept).await {
            report.emit(Event::OfflineReady);
            offer_new_releases(registration, report);
        }
    });
    for name in ["online", "visibilitychange"] {
        let workers = workers.clone();
        let look = move |_: &web_sys::Event| {
            let workers = workers.clone();
            spawn_local(async move { drop(renew(&workers).await) });
        };
        EventListener::new(&window(), name, look).forget();
    }
    spawn_local(async move {
        loop {
            let is_kept = renew(&workers).await.unwrap_or(false);
            TimeoutFuture::new(if is_kept { LOOK_MS } else { RESUME_MS }).await;
        }
    });
}

/// One may be waiting already, be on its way, or be found later, by this tab or another.
fn offer_new_releases(registration: ServiceWorkerRegistration, report: Callback<Event>) {
    let watched = registration.clone();
    let offer = move || {
        if watched.waiting().is_some() {
            report.emit(Event::ReleaseReady);
        }
    };
    offer();
    let watched = registration.clone();
    let watch = move || {
        if let Some(installing) = watched.installing() {
            let offer = offer.clone();
            EventListener::new(&installing, "statechange", move |_| offer()).forget();
        }
    };
    watch();
    EventListener::new(&registration, "updatefound", move |_| watch()).forget();
}

/// Says whether a release is already kept. Registering again is how a download is resumed.
async fn renew(workers: &ServiceWorkerContainer) -> Result<bool, JsValue> {
    if document().hidden() {
        return Ok(false);
    }
    let registration: ServiceWorkerRegistration =
        JsFuture::from(workers.register("sw.js")).await?.dyn_into()?;
    let Some(active) = registration.active() else { return Ok(false) };
    active.post_message(&"tidy".into())?;
    // With no connection, the release that is kept stays so.
    let _ = JsFuture::from(registration.update()?).await;
    Ok(true)
}

pub fn apply_release() {
    let Some(workers) = workers() else { return };
    let reload = || drop(window().location().reload());
    EventListener::once(&workers, "controllerchange", move |_| reload()).forget();
    spawn_local(async move {
        match active(&workers).await.ok().and_then(|registration| registration.waiting()) {
            Some(waiting) => drop(waiting.post_message(&"take-over".into())),
            None => reload(),
        }
    });
}
