//! What a backup link opens, and the page on which one is made.

mod screen;

use baseball_rules::daily;
use baseball_rules::link::LinkError;
use screen::OfferView;
use yew::Html;

use crate::backup::{card, left_behind};
use crate::career::standing::LeftBehind;
use crate::career::{Streaks, earnings, kind, standing};
use crate::reducer::backup::old_link;
use crate::reducer::{Context, Destination, Handled, Page, Scene, backup, path};
use crate::routes::Route;
use crate::store::{ImportError, Store};
use crate::{career, present, routes, sharing};

pub fn open(path: &str) -> Option<Destination> {
    let token = path::token_after(path, routes::RESTORE)?;
    let next = path::after(path::after(path, routes::RESTORE)?, token)
        .filter(|next| !next.is_empty())
        .map(Route::new);
    let read = match standing::read(token) {
        Err(LinkError::OtherVersion) => old_link::read_token(token),
        read => read,
    };
    Some(Destination::of(read, |read| {
        Destination::depends(move |cx| Destination::of(Offer::read(read, next, cx), Destination::page))
    }))
}

pub fn backup_page(scene: &Scene) -> Html {
    screen::backup(scene.t, card(scene))
}

struct Offer {
    export: String,
    career: Store,
    behind: LeftBehind,
    /// Where the player was, in the browser that they are leaving.
    next: Option<Route>,
}

#[derive(Clone, PartialEq)]
struct Accept;

impl Offer {
    fn read(
        (export, behind): (String, LeftBehind),
        next: Option<Route>,
        cx: &Context,
    ) -> Result<Self, LinkError> {
        let career = earnings::read_alone(&export, cx.clock.today).map_err(|error| match error {
            ImportError::LaterVersion => LinkError::OtherVersion,
            _ => LinkError::Damaged,
        })?;
        Ok(Self { export, career, behind, next })
    }
}

impl Page for Offer {
    type Msg = Accept;

    fn handle(&mut self, _: Accept, cx: &mut Context) -> Handled {
        backup::import(cx, Ok(&self.export))?;
        // The way out of a messenger leaves the player no link to keep.
        if self.next.is_none() {
            cx.store.configure(|settings| settings.has_seen_backup_advice = true);
        }
        cx.redirect = Some(self.next.clone().unwrap_or_else(routes::records));
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, career) = (scene.t, &self.career);
        let name = &career.settings().name();
        let view = OfferView {
            name: career.me().map_or(name.to_string(), |me| t.name_of(name, me.id)),
            own_name: is_another_player(scene.store, career).then(|| sharing::own_name(scene).to_string()),
            stars: career::season::total_stars(career),
            streak: Streaks::of(career, &kind::DAILY, daily::RULES, scene.today).current,
            feats: career::feats::all(t, career).iter().filter(|(.., is_earned)| *is_earned).count(),
            behind: left_behind(t, self.behind),
            without: self.next.clone().unwrap_or_else(Route::home),
            refusal: present::refusal(scene),
        };
        screen::offer(t, view)
    }
}

/// Whether this browser has games under another id and another name.
fn is_another_player(here: &Store, theirs: &Store) -> bool {
    let name = |store: &Store| store.settings().name();
    let is_known = here.me().zip(theirs.me()).is_some_and(|(mine, theirs)| mine.ids().contains(&theirs.id));
    here.has_results() && !is_known && name(here) != name(theirs)
}
