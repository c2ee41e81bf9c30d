//! One player, wherever they open the game: the export, the backup link and the tab's own copy.
//!
//! Whatever comes in is merged. Nothing here replaces a copy with one that holds less.

pub mod file;
pub mod old_link;
pub mod pasted;
mod tab_copy;

use tab_copy::TabCopy;

use super::{Context, Effect, Handled, Model, Request, Task, boards};
use crate::career::standing;
use crate::career::standing::LeftBehind;
use crate::routes;
use crate::routes::Route;
use crate::store::{Changes, Earned, ImportError};

/// The copy waits until a move's frame has been drawn, and longer after a digit or a note, since more will follow.
const MOVE_DELAY_MS: u64 = 100;
const TYPING_DELAY_MS: u64 = 2_000;

#[derive(Default)]
pub struct Backup {
    copy: Option<TabCopy>,
    /// What it was made from.
    copied: Option<Source>,
    /// It may hold more than storage, so it stays as it is until it has been merged or dropped.
    is_copy_owed: bool,
    /// The history entry has the copy as it now is. One that is entered may have none, or an old one.
    is_copy_kept: bool,
    /// Made only for a screen that shows it.
    pub link: Link,
    linked: Option<(Source, Route)>,
    /// How many games the import that has just been made added.
    pub imported: Option<u32>,
    /// The browser has agreed not to clear storage.
    pub is_storage_kept: bool,
}

/// As much of the model as tells when a backup is stale.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    changes: Changes,
    game: Option<(usize, Task)>,
}

#[derive(Default)]
pub enum Link {
    #[default]
    NothingToCarry,
    Token(String, LeftBehind),
    /// Only a file can hold it.
    TooLong,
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
    /// The page is being left, or storage is about to lose something.
    Flush,
    /// The model may have changed.
    Settle {
        is_tap: bool,
    },
}

/// Leads to [`update`], once the career's part has come.
pub(super) fn tell(model: &mut Model, event: BackupEvent) -> Handled {
    model.cx.parts.career.map_or(Ok(()), |part| (part.update_backup)(model, event))
}

pub fn update(model: &mut Model, event: BackupEvent) -> Handled {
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
        BackupEvent::Flush => {
            let now = source(model);
            if model.cx.backup.copied.is_some_and(|old| old != now) {
                renew_copy(&mut model.cx, now);
            }
            // A link to the same address empties the entry, and the page is told nothing of it.
            model.cx.backup.enter_history();
            keep_copy(&mut model.cx);
        }
        BackupEvent::Settle { is_tap } => settle(model, is_tap),
    }
    Ok(())
}

fn handle(model: &mut Model, msg: BackupMsg) -> Handled {
    let cx = &mut model.cx;
    cx.backup.imported = None;
    if matches!(msg, BackupMsg::Export | BackupMsg::CopyExport | BackupMsg::Copy(_)) {
        cx.store.configure(|settings| settings.has_seen_backup_advice = true);
    }
    match msg {
        BackupMsg::Export => {
            cx.save_file(format!("number-baseball-{}.json", cx.clock.today), file::export(cx))
        }
        BackupMsg::CopyExport => cx.request(Request::CopyToKeep(file::export(cx))),
        BackupMsg::Copy(link) => cx.request(Request::CopyToKeep(link)),
        BackupMsg::ImportText(text) => match pasted::link(&text, cx) {
            Some(route) if !pasted::is_export(&text) => cx.redirect = Some(route),
            _ => import(cx, pasted::export(&text).as_deref().map_err(Clone::clone))?,
        },
        BackupMsg::KeepStorage => cx.effects.push(Effect::KeepStorage),
        BackupMsg::RestoreCopy if has_lost_copy(cx) => {
            let before = cx.store.played();
            merge_copy(model);
            model.cx.backup.imported = Some(model.cx.store.played().saturating_sub(before));
            model.cx.redirect = Some(routes::records());
        }
        BackupMsg::RestoreCopy => {}
        BackupMsg::DropCopy => {
            (cx.backup.copy, cx.backup.copied, cx.backup.is_copy_kept) = (None, None, false)
        }
    }
    Ok(())
}

/// Takes in an export. The records then say what it added.
pub fn import(cx: &mut Context, file: Result<&str, ImportError>) -> Handled {
    cx.backup.imported = None;
    cx.backup.imported = Some(file::import(cx, file)?);
    Ok(())
}

fn source(model: &Model) -> Source {
    Source {
        changes: model.cx.store.changes(),
        game: model.table().map(|table| (table.card.rows.len(), table.task)),
    }
}

impl Source {
    /// Whether anything but a draft or a note has changed since `old`.
    fn has_moved_from(self, old: Self) -> bool {
        (self.changes.career, self.game) != (old.changes.career, old.game)
    }
}

fn settle(model: &mut Model, is_tap: bool) {
    let cx = &mut model.cx;
    if !cx.environment.tab_copy.is_empty() {
        cx.backup.copy = TabCopy::read(std::mem::take(&mut cx.environment.tab_copy));
        cx.backup.is_copy_owed = true;
    }
    if has_lost_copy(cx) {
        cx.backup.is_copy_owed = true;
    } else if cx.backup.is_copy_owed {
        merge_copy(model);
    }
    let (now, Model { cx, route, .. }) = (source(model), &mut *model);
    if shows_link(cx, route) {
        renew_link(cx, now, route, is_tap);
    }
    let is_due = cx.backup.copied.is_none_or(|old| {
        // A long career is copied after every game, and when the page is left.
        let is_small = cx.backup.copy.as_ref().is_none_or(TabCopy::is_small);
        old != now && is_small || old.changes.career != now.changes.career
    });
    if is_due && is_tap {
        let has_moved = cx.backup.copied.is_none_or(|old| now.has_moved_from(old));
        cx.tick_in(if has_moved { MOVE_DELAY_MS } else { TYPING_DELAY_MS });
    } else if is_due {
        renew_copy(cx, now);
    }
    keep_copy(cx);
}

fn merge_copy(model: &mut Model) {
    let cx = &mut model.cx;
    cx.backup.is_copy_owed = false;
    if let Some(copy) = cx.backup.copy.take() {
        let before = cx.store.changes();
        copy.merge_into(cx);
        (cx.backup.copy, cx.backup.copied) = (Some(copy), None);
        if cx.store.changes() != before && model.game().is_some() {
            model.open = boards::load(model).or(model.open.take());
            // The game on the board may have been finished in the copy.
            let _ = boards::ensure_dealt(model);
        }
    }
}

fn renew_copy(cx: &mut Context, mut source: Source) {
    if !cx.backup.is_copy_owed && has_something_to_carry(cx) && cx.ensure_me().is_ok() {
        (cx.backup.copy, cx.backup.is_copy_kept) = (TabCopy::of(&cx.store), false);
        source.changes = cx.store.changes();
    }
    cx.backup.copied = Some(source);
}

fn keep_copy(cx: &mut Context) {
    if !std::mem::replace(&mut cx.backup.is_copy_kept, true) {
        cx.request(Request::KeepCopy(
            cx.backup.copy.as_ref().map(TabCopy::bytes).unwrap_or_default().to_vec(),
        ));
    }
}

/// The way out of a messenger is a plain link, so it must have a move before the next tap can follow it.
fn renew_link(cx: &mut Context, mut source: Source, route: &Route, is_tap: bool) {
    match &cx.backup.linked {
        Some((old, at)) if at == route && *old == source => return,
        Some((old, at)) if at == route && is_tap && !source.has_moved_from(*old) => {
            return cx.tick_in(MOVE_DELAY_MS);
        }
        _ => {}
    }
    cx.backup.link = if has_something_to_carry(cx) && cx.ensure_me().is_ok() {
        let link = standing::write(&cx.store, &file::under_way(cx), cx.clock.today);
        link.map_or(Link::TooLong, |(token, behind)| Link::Token(token, behind))
    } else {
        Link::NothingToCarry
    };
    source.changes = cx.store.changes();
    cx.backup.linked = Some((source, route.clone()));
}

impl Backup {
    pub(super) fn enter_history(&mut self) {
        self.is_copy_kept = false;
    }
}

/// Whether the tab has a copy of a player whom storage no longer knows.
pub fn has_lost_copy(cx: &Context) -> bool {
    let player = cx.backup.copy.as_ref().and_then(TabCopy::player);
    player.is_some_and(|id| cx.store.me().is_none_or(|me| !me.ids().contains(&id)))
}

fn shows_link(cx: &Context, route: &Route) -> bool {
    cx.environment.in_app.is_some() || [routes::records(), routes::backup()].contains(route)
}

pub fn has_results(cx: &Context) -> bool {
    cx.store.has_results() || cx.store.all::<Earned>().next().is_some()
}

fn has_something_to_carry(cx: &Context) -> bool {
    let has_a_name = !cx.store.settings().name().as_str().is_empty();
    has_results(cx)
        || has_a_name
        || cx.store.me().is_some_and(|me| me.has_shared)
        || !file::under_way(cx).is_empty()
}
