//! What is said above any screen when a career is at risk, or is somewhere else.

use yew::Html;

use super::{is_at_risk, screen};
use crate::reducer::backup::{BackupMsg, Link, has_lost_copy, has_results};
use crate::reducer::{Context, InAppBrowser, Scene, path};
use crate::routes;
use crate::routes::Route;

/// With fewer games than this, and nothing earned apart from them, a player is not asked to keep anything safe.
const GAMES_WORTH_KEEPING: usize = 3;

pub fn banner(scene: &Scene) -> Html {
    let (t, cx, is_home) = (scene.t, scene.cx, *scene.route == Route::home());
    if has_lost_copy(cx) {
        screen::copy_offer(t)
    } else if let Some(browser) = cx.environment.in_app {
        way_out(scene, browser)
    } else if is_home && cx.environment.is_installed && !has_results(cx) {
        screen::invitation_to_bring(t)
    } else if is_home && is_at_risk(cx) && !scene.settings.has_seen_backup_advice && has_something_to_lose(cx)
    {
        screen::advice(t, scene.settings.with(|new| new.has_seen_backup_advice = true).into())
    } else {
        Html::default()
    }
}

fn has_something_to_lose(cx: &Context) -> bool {
    let games = cx.store.timeline().len();
    games >= GAMES_WORTH_KEEPING || games == 0 && has_results(cx)
}

/// Leads to this same screen in the phone's own browser, by way of the backup link if there is anything to take along.
fn way_out(scene: &Scene, browser: InAppBrowser) -> Html {
    let (t, here) = (scene.t, scene.screen.arrived_by.as_ref().unwrap_or(scene.route));
    let is_a_backup = path::after(here.path(), routes::RESTORE).is_some();
    let link = scene.cx.link_to(&match &scene.cx.backup.link {
        Link::Token(token, _) if !is_a_backup => routes::restore(token, Some(here)),
        _ => here.clone(),
    });
    let app = browser.name.unwrap_or(t.backup_this_app());
    let (why, label) = match browser.is_a_frame {
        true => (t.backup_in_frame().into(), t.backup_open_own_site()),
        false if scene.cx.room.live.has_a_place() => (t.backup_in_app_seat(app), t.backup_open_browser()),
        false => (t.backup_in_app(app), t.backup_open_browser()),
    };
    // With no link to take the records along, they go as text.
    let (open, copy) = match scene.cx.backup.link {
        Link::TooLong => (None, BackupMsg::CopyExport),
        _ => (browser.way_out(&link).map(|address| (label, address)), BackupMsg::Copy(link.clone())),
    };
    screen::way_out(t, why, open, browser.is_a_frame, link, copy)
}
