//! The records: how many games, how many pitches they took, the latest of them, and the one thing to practise.

mod games;
mod screen;

use screen::RecordsView;
use yew::Html;

use crate::career::habit::{self, Habit};
use crate::career::{feats, kind};
use crate::reducer::Scene;
use crate::{backup, routes};

pub fn view(scene: &Scene) -> Html {
    let (t, store) = (scene.t, scene.store);
    let advice = |Habit { mistake, times, games }| {
        (t.records_commonest_mistake(t.mistake(mistake), times, games), routes::lesson_on(mistake))
    };
    let solo = store.total(&kind::SOLO);
    let view = RecordsView {
        played: store.played(),
        solo: (solo.played, solo.won),
        ledgers: games::ledgers(scene),
        advice: habit::commonest_mistake(store).map(advice).or_else(|| {
            habit::is_careful(store).then(|| (t.mistake_none_try_probes().into(), routes::lesson_on_probes()))
        }),
        latest: games::latest(scene),
        feats: feats::all(t, store),
        backup: backup::card(scene),
    };
    screen::records(t, view)
}
