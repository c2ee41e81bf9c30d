//! Asking for the parts and the texts that are missing, again and again until they come.

use derive_more::From;

use super::backoff::Backoff;
use super::{Context, Effect, Model, Part, Place, navigation};
use crate::i18n::Texts;
use crate::store::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, From)]
pub enum Download {
    Part(Part),
    Texts(Language),
}

#[derive(Clone, Copy)]
pub enum Downloaded {
    /// What adds the part to a context.
    Part(fn(&mut Context)),
    Texts(&'static Texts),
}

/// Those that have been asked for, and have not come.
#[derive(Default)]
pub struct Downloads(Vec<Pending>);

struct Pending {
    download: Download,
    is_on_its_way: bool,
    backoff: Backoff,
}

impl Downloads {
    pub fn has_failed(&self, download: impl Into<Download>) -> bool {
        let download = download.into();
        self.0.iter().any(|pending| pending.download == download && pending.backoff.has_failed())
    }

    pub(super) fn hurry(&mut self) {
        self.0.iter_mut().for_each(|pending| pending.backoff.hurry());
    }

    fn pending(&mut self, download: Download) -> &mut Pending {
        let place = self.0.iter().position(|pending| pending.download == download).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push(Pending { download, is_on_its_way: false, backoff: Backoff::default() });
        }
        &mut self.0[place]
    }
}

/// What an awaited route needs has the connection to itself. The rest comes while the player plays.
pub(super) fn ask_for_missing(Model { cx, place, .. }: &mut Model) {
    let is_due = |&part: &Part| match place {
        Place::Awaited(awaited) => part == *awaited,
        _ => !cx.parts.has(part),
    };
    let mut missing: Vec<Download> = Part::ALL.into_iter().filter(is_due).map(Download::Part).collect();
    if cx.texts().language != cx.language() {
        missing.push(Download::Texts(cx.language()));
    }
    for download in missing {
        let (now, pending) = (cx.clock.now, cx.downloads.pending(download));
        match pending.backoff.wait_left(now) {
            _ if pending.is_on_its_way => {}
            None => {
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
        pending.is_on_its_way = false;
        return pending.backoff.fail(cx.clock.now);
    };
    cx.downloads.0.retain(|pending| pending.download != download);
    match downloaded {
        Downloaded::Part(add) => add(cx),
        Downloaded::Texts(texts) if texts.language == cx.language() => cx.texts = texts,
        Downloaded::Texts(_) => {}
    }
    if matches!(model.place, Place::Awaited(part) if model.cx.parts.has(part)) {
        navigation::open(model, model.route.clone());
    }
}
