//! Asking for the parts and the texts that are missing, again and again until they come.

use super::{
    CareerPart, CoachPart, Effect, HomePart, LinksPart, Model, Part, Place, Request, RoomsPart, navigation,
};
use crate::i18n::Texts;
use crate::store::Language;

/// The wait before a failed download is tried again. It doubles with each failure.
const FIRST_WAIT_MS: u64 = 1_000;
const LONGEST_WAIT_MS: u64 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {
    Part(Part),
    Texts(Language),
}

#[derive(Clone, Copy)]
pub enum Downloaded {
    Home(&'static HomePart),
    Coach(&'static CoachPart),
    Links(&'static LinksPart),
    Rooms(&'static RoomsPart),
    Career(&'static CareerPart),
    Texts(&'static Texts),
}

/// Those that have been asked for, and have not come.
#[derive(Default)]
pub struct Downloads(Vec<Pending>);

struct Pending {
    download: Download,
    is_on_its_way: bool,
    failures: u32,
    /// The time of the last failure, unless it is to be tried again at once.
    failed_at: Option<u64>,
}

impl Downloads {
    /// Whether a part, or one that it needs, has failed to come.
    pub fn has_failed(&self, part: Part) -> bool {
        part.with_needs().any(|part| self.has_failed_at(Download::Part(part)))
    }

    pub fn has_failed_at(&self, download: Download) -> bool {
        self.0.iter().any(|pending| pending.download == download && pending.failures > 0)
    }

    pub(super) fn hurry(&mut self) {
        self.0.iter_mut().for_each(|pending| pending.failed_at = None);
    }

    fn pending(&mut self, download: Download) -> &mut Pending {
        let place = self.0.iter().position(|pending| pending.download == download).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push(Pending { download, is_on_its_way: false, failures: 0, failed_at: None });
        }
        &mut self.0[place]
    }
}

/// What an awaited route needs has the connection to itself. The rest comes while the player plays.
pub(super) fn ask_for_missing(Model { cx, place, .. }: &mut Model) {
    let wanted = if let Place::Awaited(part) = place { *part } else { Part::Career };
    let is_due = |part: &Part| part.with_needs().all(|needed| cx.parts.has(needed) != (needed == *part));
    let mut missing: Vec<Download> = wanted.with_needs().filter(is_due).map(Download::Part).collect();
    if cx.texts().language != cx.language() {
        missing.push(Download::Texts(cx.language()));
    }
    for download in missing {
        let (now, pending) = (cx.clock.now, cx.downloads.pending(download));
        let wait = (FIRST_WAIT_MS << pending.failures.saturating_sub(1).min(8)).min(LONGEST_WAIT_MS);
        match pending.failed_at.map(|then| wait.saturating_sub(now.abs_diff(then))) {
            _ if pending.is_on_its_way => {}
            None | Some(0) => {
                pending.is_on_its_way = true;
                cx.effects.push(Effect::Download(download));
            }
            Some(left) => cx.tick_in(left),
        }
    }
}

pub(super) fn receive(model: &mut Model, download: Download, downloaded: Option<Downloaded>) {
    let cx = &mut model.cx;
    let Some(downloaded) = downloaded else {
        let pending = cx.downloads.pending(download);
        let (failures, failed_at) = (pending.failures.saturating_add(1), Some(cx.clock.now));
        return *pending = Pending { download, is_on_its_way: false, failures, failed_at };
    };
    cx.downloads.0.retain(|pending| pending.download != download);
    match downloaded {
        Downloaded::Texts(texts) if texts.language == cx.language() => cx.texts = texts,
        Downloaded::Texts(_) => {}
        Downloaded::Home(part) => cx.parts.home = Some(part),
        Downloaded::Coach(part) => cx.parts.coach = Some(part),
        Downloaded::Links(part) => cx.parts.links = Some(part),
        Downloaded::Rooms(part) => cx.parts.rooms = Some(part),
        Downloaded::Career(part) => {
            cx.parts.career = Some(part);
            (part.migrate)(cx);
            cx.request(Request::CheckStorage);
            cx.request(Request::KeepRelease);
        }
    }
    if matches!(model.place, Place::Awaited(part) if model.cx.parts.has(part)) {
        navigation::open(model, model.route.clone());
    }
}
