//! One player, wherever they open the game: the export, the backup link, the tab's own copy, and the way out of an
//! in-app browser.

mod banner;
pub mod file;
mod packed;
mod screen;

use baseball_rules::Seat;
pub use packed::Packed;
use screen::{Backup, CardView, LinkView};
use yew::{Html, html};

use crate::components::MessagesView;
use crate::reducer::{AnyMsg, Context, Effect, Event, Model, Notice, Request, Route, Scene, Service, Task};
use crate::store::{Earned, ImportError};
use crate::{present, routes};

/// With fewer games than this, and nothing earned apart from them, a player is not asked to keep anything safe.
const GAMES_WORTH_KEEPING: usize = 3;

/// After a tap, the copy waits until its frame has been drawn.
const COPY_DELAY_MS: u64 = 100;

#[derive(Default)]
struct State {
    /// What the copy and the link were last made from.
    source: Option<Source>,
    /// This event is not a tap, so no player waits for what it does.
    is_idle: bool,
    /// The copy that this tab keeps.
    copy: Option<Packed>,
    /// The history entry that has the copy. A new entry starts with none.
    copy_is_at: Option<Route>,
    /// The backup link, made only for a screen that shows it.
    link: Option<Link>,
    shows_qr: bool,
    /// How many games the import that has just been made added.
    imported: Option<u32>,
    /// The browser has agreed not to clear storage.
    is_storage_kept: bool,
}

/// As much of the model as tells when a backup is stale. Typing a digit or a note does not make it so.
#[derive(Clone, PartialEq)]
struct Source {
    career_changes: u64,
    route: Route,
    game: Option<(usize, Task)>,
}

struct Link {
    token: String,
    games_left_out: u32,
}

#[derive(Clone, PartialEq)]
enum BackupMsg {
    Export,
    CopyExport,
    ImportText(String),
    Copy(String),
    ShowQr,
    KeepStorage,
    RestoreCopy,
    DropCopy,
}

pub struct Backups;

impl Service for Backups {
    fn on_load(&self, cx: &mut Context) {
        cx.request(Request::CheckStorage);
        cx.with_service_state(|state: &mut State, cx| {
            state.copy = state.copy.take().or_else(|| Packed::from_bytes(&cx.environment.tab_copy));
        });
    }

    fn handle(&self, msg: &AnyMsg, model: &mut Model) -> Result<(), Notice> {
        let Some(msg) = msg.downcast() else { return Ok(()) };
        let screen = &mut model.screen;
        model.cx.with_service_state(|state: &mut State, cx| {
            state.imported = None;
            let mut copy = |cx: &mut Context, text| {
                screen.copy_words = Some(cx.texts().backup_copied());
                cx.request(Request::Copy(text));
            };
            match msg {
                // An in-app browser ignores a download.
                BackupMsg::Export if cx.environment.in_app.is_none() => {
                    let name = format!("number-baseball-{}.json", cx.clock.today);
                    cx.request(Request::Download { name, text: file::export(cx) });
                }
                BackupMsg::Export | BackupMsg::CopyExport => copy(cx, file::export(cx)),
                BackupMsg::Copy(link) => copy(cx, link),
                BackupMsg::ImportText(text) => {
                    state.import(cx, file::within(&text).as_deref().map_err(Clone::clone))?
                }
                BackupMsg::ShowQr => state.shows_qr = true,
                BackupMsg::KeepStorage => cx.effects.push(Effect::KeepStorage),
                BackupMsg::RestoreCopy => {
                    if let Some(export) = state.lost_copy(cx).and_then(Packed::export) {
                        state.import(cx, Ok(&export))?;
                        cx.redirect = Some(routes::records());
                    }
                }
                BackupMsg::DropCopy => {
                    state.copy = None;
                    cx.request(Request::KeepCopy(Vec::new()));
                }
            }
            Ok(())
        })
    }

    fn on_event(&self, event: &Event, model: &mut Model) -> Result<(), Notice> {
        model
            .cx
            .with_service_state(|state: &mut State, _| state.is_idle = !matches!(event, Event::Player(_)));
        model.cx.with_service_state(|state: &mut State, cx| match event {
            Event::FileRead(file) => state.import(cx, file.as_deref().map_err(Clone::clone)),
            Event::NotSaved(_) if state.imported.is_some() => state.import(cx, Err(ImportError::NoRoom)),
            &Event::StorageKept(is_kept) => {
                state.is_storage_kept = is_kept;
                Ok(())
            }
            Event::Opened(_) => {
                (state.imported, state.shows_qr, state.copy_is_at) = (None, false, None);
                Ok(())
            }
            _ => Ok(()),
        })
    }

    fn settle(&self, model: &mut Model) -> Result<(), Notice> {
        let game = model.table().map(|table| (table.card.rows.len(), table.task));
        let Model { cx, route, .. } = model;
        cx.with_service_state(|state: &mut State, cx| {
            let source = |cx: &Context| Source {
                career_changes: cx.store.changes().career,
                route: route.clone(),
                game,
            };
            let is_stale = state.source != Some(source(cx));
            if is_stale && !state.is_idle && !shows_link(cx, route) {
                cx.tick_in(COPY_DELAY_MS);
            } else if is_stale {
                let has_something = has_something_to_carry(cx) && cx.ensure_me().is_ok();
                state.renew(cx, source(cx), has_something);
            }
            if let Some(copy) = &state.copy
                && state.copy_is_at.replace(route.clone()).as_ref() != Some(route)
            {
                cx.request(Request::KeepCopy(copy.to_bytes()));
            }
        });
        Ok(())
    }

    fn banner(&self, scene: &Scene) -> Html {
        scene.cx.service_state().map(|state| banner::view(state, scene)).unwrap_or_default()
    }
}

impl State {
    fn import(&mut self, cx: &mut Context, file: Result<&str, ImportError>) -> Result<(), Notice> {
        self.imported = None;
        self.imported = Some(file::import(cx, file)?);
        Ok(())
    }

    /// The tab's copy, if storage no longer knows the player whom it is of.
    fn lost_copy(&self, cx: &Context) -> Option<&Packed> {
        self.copy.as_ref().filter(|copy| cx.store.me().is_none_or(|me| !me.ids().contains(&copy.player())))
    }

    fn renew(&mut self, cx: &Context, source: Source, has_something: bool) {
        let packed = if has_something && shows_link(cx, &source.route) { Packed::for_link(cx) } else { None };
        self.link = packed.and_then(|packed| {
            Some(Link { token: packed.to_token()?, games_left_out: packed.games_left_out })
        });

        // A long career takes too long to pack after every guess, and is copied after every game.
        let is_due = self.copy.as_ref().is_none_or(Packed::is_small)
            || self.source.as_ref().is_none_or(|old| old.career_changes != source.career_changes);
        // A copy that has yet to be offered back is never replaced.
        if has_something && is_due && self.lost_copy(cx).is_none() {
            (self.copy, self.copy_is_at) = (Packed::for_tab(cx), None);
        }
        self.source = Some(source);
    }

    fn is_at_risk(&self, cx: &Context) -> bool {
        !self.is_storage_kept && !cx.environment.is_installed && cx.environment.in_app.is_none()
    }
}

/// Takes in an export that a page has asked the player about. The records then say what it added.
pub fn restore(cx: &mut Context, export: &str) -> Result<(), Notice> {
    cx.with_service_state(|state: &mut State, cx| state.import(cx, Ok(export)))
}

fn shows_link(cx: &Context, route: &Route) -> bool {
    cx.environment.in_app.is_some() || [routes::records(), routes::backup()].contains(route)
}

fn has_results(cx: &Context) -> bool {
    cx.store.has_results() || cx.store.all::<Earned>().next().is_some()
}

fn has_something_to_carry(cx: &Context) -> bool {
    let has_a_name = !cx.store.settings().names[Seat::First].as_str().is_empty();
    has_results(cx)
        || has_a_name
        || cx.store.me().is_some_and(|me| me.has_shared)
        || !file::under_way(cx).is_empty()
}

fn has_something_to_lose(cx: &Context) -> bool {
    let games = cx.store.timeline().len();
    games >= GAMES_WORTH_KEEPING || games == 0 && has_results(cx)
}

/// All the ways to keep a career, and to bring one in.
pub fn card(scene: &Scene) -> Html {
    let (t, cx, unused) = (scene.texts(), scene.cx, State::default());
    let state = cx.service_state().unwrap_or(&unused);
    let link = state.link.as_ref().map(|link| LinkView {
        url: cx.link_to(&routes::restore(&link.token, None)),
        games_left_out: link.games_left_out,
        shows_qr: state.shows_qr,
    });
    let view = CardView {
        advises_installing: state.is_at_risk(cx) && link.is_some(),
        link,
        has_damage: cx.store.damaged_count() > 0,
        offers_to_keep: cx.environment.prompts_to_keep_storage && !state.is_storage_kept,
        messages: MessagesView {
            prompt: state.imported.map(|games| t.backup_imported(games)),
            ..present::messages(scene, None)
        },
    };
    html! { <Backup ..view /> }
}
