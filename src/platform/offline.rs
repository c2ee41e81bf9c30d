//! The service worker, which keeps a whole release for offline play. A new one waits until the player takes it, so
//! that no game is interrupted.

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};
use yew::Callback;

use super::page;
use crate::reducer::Event;

/// How often a release that the network cut short is taken up again, and how often a newer one is looked for.
const RESUME_MS: u32 = 30_000;
const LOOK_MS: u32 = 10 * 60_000;

/// There is none over plain HTTP.
fn workers() -> Option<ServiceWorkerContainer> {
    Some(window().navigator().service_worker())
        .filter(|workers| !workers.is_undefined() && page::is_release())
}

async fn active(workers: &ServiceWorkerContainer) -> Result<ServiceWorkerRegistration, JsValue> {
    Ok(JsFuture::from(workers.ready()?).await?.unchecked_into())
}

pub fn keep_release(report: Callback<Event>) {
    let Some(workers) = workers() else { return };
    let (ready, kept) = (report.clone(), workers.clone());
    spawn_local(async move {
        if active(&kept).await.is_ok() {
            ready.emit(Event::OfflineReady);
        }
    });
    for name in ["online", "visibilitychange"] {
        let (workers, report) = (workers.clone(), report.clone());
        let look = move |_: &web_sys::Event| {
            let (workers, report) = (workers.clone(), report.clone());
            spawn_local(async move { drop(renew(&workers, report).await) });
        };
        EventListener::new(&window(), name, look).forget();
    }
    spawn_local(async move {
        loop {
            let is_kept = renew(&workers, report.clone()).await.unwrap_or(false);
            TimeoutFuture::new(if is_kept { LOOK_MS } else { RESUME_MS }).await;
        }
    });
}

/// Says whether a release is already kept. Registering again is how a download is resumed.
async fn renew(workers: &ServiceWorkerContainer, report: Callback<Event>) -> Result<bool, JsValue> {
    if document().hidden() {
        return Ok(false);
    }
    let registration: ServiceWorkerRegistration =
        JsFuture::from(workers.register("sw.js")).await?.dyn_into()?;
    let Some(active) = registration.active() else { return Ok(false) };
    active.post_message(&"tidy".into())?;
    // With no connection, a release that is already waiting is still offered.
    let _ = JsFuture::from(registration.update()?).await;
    let installing = registration.installing();
    let offer = move || {
        if registration.waiting().is_some() {
            report.emit(Event::ReleaseReady);
        }
    };
    offer();
    if let Some(installing) = installing {
        EventListener::new(&installing, "statechange", move |_| offer()).forget();
    }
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
