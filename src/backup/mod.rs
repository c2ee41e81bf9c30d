//! One player, wherever they open the game: the export, the backup link, the tab's own copy, and the way out of an
//! in-app browser.

mod banner;
pub mod file;
mod packed;
mod screen;

pub use packed::Packed;
use screen::{Backup, CardView, LinkView};
use yew::{Html, html};

use crate::{
    components::MessagesView,
    present,
    reducer::{AnyMsg, Context, Effect, Event, Model, Notice, Place, Request, Route, Scene, Service},
    routes,
    store::{Earned, ImportError},
};

/// With fewer games than this, and nothing earned apart from them, a player is not asked to keep anything safe.
const GAMES_WORTH_KEEPING: usize = 3;

#[derive(Default)]
struct State {
    /// The copy that this tab keeps, and the store's count of changes when it was made.
    copy: Option<Packed>,
    copied_at: Option<u64>,
    /// The history entry that has the copy. A new entry starts with none.
    copy_is_at: Option<Route>,
    /// The backup link, made only for a screen that shows it, with what it was made from.
    link: Option<Link>,
    link_is_of: Option<(u64, Route, usize)>,
    shows_qr: bool,
    /// How many games the import that has just been made added.
    imported: Option<u32>,
    /// The browser has agreed not to clear storage.
    is_storage_kept: bool,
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
    DismissAdvice,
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
                screen.copy_words = Some(cx.texts().backup.copied);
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
                BackupMsg::DismissAdvice => {
                    cx.store.configure(|settings| settings.has_seen_backup_advice = true)
                }
            }
            Ok(())
        })
    }

    fn on_event(&self, event: &Event, model: &mut Model) -> Result<(), Notice> {
        model.cx.with_service_state(|state: &mut State, cx| match event {
            Event::FileRead(file) => state.import(cx, file.as_deref().map_err(Clone::clone)),
            Event::NotSaved(_) if state.imported.is_some() => state.import(cx, Err(ImportError::NoRoom)),
            &Event::StorageKept(is_kept) => Ok(state.is_storage_kept = is_kept),
            Event::Opened(_) => Ok((state.imported, state.shows_qr, state.copy_is_at) = (None, false, None)),
            _ => Ok(()),
        })
    }

    fn settle(&self, model: &mut Model) -> Result<(), Notice> {
        let rows = model.table().map_or(0, |table| table.card.rows.len());
        let Model { cx, route, place, .. } = model;
        let shows_link =
            cx.environment.in_app.is_some() || [routes::records(), routes::backup()].contains(route);
        if shows_link && !matches!(place, Place::Awaited) && has_something_to_carry(cx) || has_results(cx) {
            cx.ensure_me()?;
        }
        cx.with_service_state(|state: &mut State, cx| {
            state.keep_copy(cx, route);
            let source = (cx.store.changes().career, route.clone(), rows);
            if shows_link && state.link_is_of.as_ref() != Some(&source) {
                let packed = has_something_to_carry(cx).then(|| Packed::for_link(cx)).flatten();
                state.link = packed.and_then(|packed| {
                    Some(Link { token: packed.to_token()?, games_left_out: packed.games_left_out })
                });
                state.link_is_of = Some(source);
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

    /// A copy that has yet to be offered back is never replaced.
    fn keep_copy(&mut self, cx: &mut Context, route: &Route) {
        let changes = Some(cx.store.changes().career);
        if self.copied_at != changes && self.lost_copy(cx).is_none() && has_results(cx) {
            (self.copy, self.copied_at, self.copy_is_at) = (Packed::for_tab(cx), changes, None);
        }
        if let Some(copy) = &self.copy
            && self.copy_is_at.replace(route.clone()).as_ref() != Some(route)
        {
            cx.request(Request::KeepCopy(copy.to_bytes()));
        }
    }

    fn is_at_risk(&self, cx: &Context) -> bool {
        !self.is_storage_kept && !cx.environment.is_installed && cx.environment.in_app.is_none()
    }
}

/// Takes in an export that a page has asked the player about. The records then say what it added.
pub fn restore(cx: &mut Context, export: &str) -> Result<(), Notice> {
    cx.with_service_state(|state: &mut State, cx| state.import(cx, Ok(export)))
}

fn has_results(cx: &Context) -> bool {
    cx.store.has_results() || cx.store.all::<Earned>().next().is_some()
}

fn has_something_to_carry(cx: &Context) -> bool {
    has_results(cx) || cx.store.me().is_some_and(|me| me.has_shared) || !file::under_way(cx).is_empty()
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
            prompt: state.imported.map(|games| t.backup.imported.with(games)),
            ..present::messages(scene, None)
        },
    };
    html! { <Backup ..view /> }
}
