//! One player, wherever they open the game: the export, the backup link and the tab's own copy.

pub mod file;
mod packed;

use baseball_rules::Seat;
pub use packed::Packed;

use super::{Context, Delivery, Effect, Model, Notice, Request, Task};
use crate::routes::{self, Route};
use crate::store::{Earned, ImportError};

/// After a tap, the copy waits until its frame has been drawn.
const COPY_DELAY_MS: u64 = 100;

#[derive(Default)]
pub struct Backup {
    /// What the copy and the link were last made from.
    source: Option<Source>,
    /// The copy that this tab keeps.
    copy: Option<Packed>,
    /// The history entry has the copy. A new entry starts with none.
    is_copy_kept: bool,
    /// The backup link, made only for a screen that shows it.
    pub link: Option<Link>,
    /// How many games the import that has just been made added.
    pub imported: Option<u32>,
    /// The browser has agreed not to clear storage.
    pub is_storage_kept: bool,
}

/// As much of the model as tells when a backup is stale. Typing a digit or a note does not make it so.
#[derive(Clone, PartialEq)]
struct Source {
    career_changes: u64,
    route: Route,
    game: Option<(usize, Task)>,
}

pub struct Link {
    pub token: String,
    pub games_left_out: u32,
}

#[derive(Clone, PartialEq)]
pub enum BackupMsg {
    Export,
    CopyExport,
    ImportText(String),
    Copy(String),
    KeepStorage,
    RestoreCopy,
    DropCopy,
}

pub enum BackupEvent {
    Player(BackupMsg),
    /// The text of the file that the player picked, or why there is none.
    FileRead(Result<String, ImportError>),
    /// Whether the browser has agreed not to clear storage.
    StorageKept(bool),
    /// Storage took none of what was to be saved together.
    NotSaved,
    /// The model may have changed.
    Settle {
        is_tap: bool,
    },
}

/// Leads to [`update`], once the career's part has come.
pub(super) fn tell(model: &mut Model, event: BackupEvent) -> Result<(), Notice> {
    model.cx.parts.career.map_or(Ok(()), |part| (part.update_backup)(model, event))
}

pub fn update(model: &mut Model, event: BackupEvent) -> Result<(), Notice> {
    let Model { cx, screen, .. } = model;
    match event {
        BackupEvent::Player(msg) => handle(model, msg)?,
        BackupEvent::FileRead(file) => {
            screen.clear_messages();
            import(cx, file.as_deref().map_err(Clone::clone))?;
        }
        BackupEvent::StorageKept(is_kept) => cx.backup.is_storage_kept = is_kept,
        BackupEvent::NotSaved if cx.backup.imported.is_some() => import(cx, Err(ImportError::NoRoom))?,
        BackupEvent::NotSaved => {}
        BackupEvent::Settle { is_tap } => settle(model, is_tap),
    }
    Ok(())
}

fn handle(Model { cx, screen, .. }: &mut Model, msg: BackupMsg) -> Result<(), Notice> {
    cx.backup.imported = None;
    let mut copy = |cx: &mut Context, text| {
        screen.copy_words = Some(cx.texts().backup_copied());
        cx.request(Request::Deliver(Delivery::Copy(text)));
    };
    match msg {
        // An in-app browser ignores a download.
        BackupMsg::Export if cx.environment.in_app.is_none() => {
            let name = format!("number-baseball-{}.json", cx.clock.today);
            cx.request(Request::SaveFile { name, text: file::export(cx) });
        }
        BackupMsg::Export | BackupMsg::CopyExport => copy(cx, file::export(cx)),
        BackupMsg::Copy(link) => copy(cx, link),
        BackupMsg::ImportText(text) => import(cx, file::within(&text).as_deref().map_err(Clone::clone))?,
        BackupMsg::KeepStorage => cx.effects.push(Effect::KeepStorage),
        BackupMsg::RestoreCopy => {
            if let Some(export) = lost_copy(cx).and_then(Packed::export) {
                import(cx, Ok(&export))?;
                cx.redirect = Some(routes::records());
            }
        }
        BackupMsg::DropCopy => {
            cx.backup.copy = None;
            cx.request(Request::KeepCopy(Vec::new()));
        }
    }
    Ok(())
}

/// Takes in an export. The records then say what it added.
pub fn import(cx: &mut Context, file: Result<&str, ImportError>) -> Result<(), Notice> {
    cx.backup.imported = None;
    cx.backup.imported = Some(file::import(cx, file)?);
    Ok(())
}

fn settle(model: &mut Model, is_tap: bool) {
    let game = model.table().map(|table| (table.card.rows.len(), table.task));
    let Model { cx, route, .. } = model;
    if !cx.environment.tab_copy.is_empty() {
        cx.backup.copy = Packed::from_bytes(&std::mem::take(&mut cx.environment.tab_copy));
    }
    let source =
        |cx: &Context| Source { career_changes: cx.store.changes().career, route: route.clone(), game };
    if cx.backup.source != Some(source(cx)) {
        if is_tap && !shows_link(cx, route) {
            cx.tick_in(COPY_DELAY_MS);
        } else {
            let has_something = has_something_to_carry(cx) && cx.ensure_me().is_ok();
            renew(cx, source(cx), has_something);
        }
    }
    if let Some(copy) = &cx.backup.copy
        && !std::mem::replace(&mut cx.backup.is_copy_kept, true)
    {
        cx.request(Request::KeepCopy(copy.to_bytes()));
    }
}

fn renew(cx: &mut Context, source: Source, has_something: bool) {
    let packed = if has_something && shows_link(cx, &source.route) { Packed::for_link(cx) } else { None };
    cx.backup.link = packed
        .and_then(|packed| Some(Link { token: packed.to_token()?, games_left_out: packed.games_left_out }));

    // A long career takes too long to pack after every guess, and is copied after every game.
    let is_due = cx.backup.copy.as_ref().is_none_or(Packed::is_small)
        || cx.backup.source.as_ref().is_none_or(|old| old.career_changes != source.career_changes);
    // A copy that has yet to be offered back is never replaced.
    if has_something && is_due && lost_copy(cx).is_none() {
        (cx.backup.copy, cx.backup.is_copy_kept) = (Packed::for_tab(cx), false);
    }
    cx.backup.source = Some(source);
}

impl Backup {
    pub(super) fn enter_history(&mut self) {
        self.is_copy_kept = false;
    }
}

/// The tab's copy, if storage no longer knows the player whom it is of.
pub fn lost_copy(cx: &Context) -> Option<&Packed> {
    cx.backup.copy.as_ref().filter(|copy| cx.store.me().is_none_or(|me| !me.ids().contains(&copy.player())))
}

fn shows_link(cx: &Context, route: &Route) -> bool {
    cx.environment.in_app.is_some() || [routes::records(), routes::backup()].contains(route)
}

pub fn has_results(cx: &Context) -> bool {
    cx.store.has_results() || cx.store.all::<Earned>().next().is_some()
}

fn has_something_to_carry(cx: &Context) -> bool {
    let has_a_name = !cx.store.settings().names[Seat::First].as_str().is_empty();
    has_results(cx)
        || has_a_name
        || cx.store.me().is_some_and(|me| me.has_shared)
        || !file::under_way(cx).is_empty()
}
