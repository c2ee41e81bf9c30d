//! What each turn of a duel by link shows.

use baseball_rules::link_duel::{LinkDuel, Turn};
use baseball_rules::{Seat, Series};
use yew::{Html, html};

use super::{Side, screen};
use crate::components::ColumnView;
use crate::i18n::Texts;
use crate::present;
use crate::present::{BoardConfig, characters, history};
use crate::reducer::{BoardScene, Context, Scene, Title, Unfinished};
use crate::routes::Route;
use crate::sharing::{ShareLink, ShareView, own_name};

pub fn name(t: &Texts, duel: &LinkDuel, seat: Seat) -> String {
    duel.players[seat].map_or(t.versus_friend().into(), |id| t.others_name(&t.name_of(&duel.names[seat], id)))
}

pub fn friend(t: &Texts, side: &Side) -> String {
    name(t, &side.duel, side.seat.other())
}

/// Whose move it is.
pub fn due(duel: &LinkDuel) -> Option<Seat> {
    if let Turn::Setting(seat) | Turn::Hunting(seat) = duel.turn() { Some(seat) } else { None }
}

pub fn unfinished(t: &Texts, side: &Side) -> Option<Unfinished> {
    let (is_my_move, friend) = (due(&side.duel)? == side.seat, friend(t, side));
    Some(Unfinished {
        route: side.place().route(),
        title: format!("{} · {}", t.link_duel_name(), t.rules_name(side.duel.rules)),
        progress: if is_my_move { t.home_against(friend) } else { t.link_duel_waiting_for(friend) },
        waits_for_player: is_my_move,
    })
}

fn link(scene: &Scene, side: &Side, label: &'static str, words: &str) -> ShareView {
    let mut duel = side.duel.clone();
    // A duel that is only being played on here keeps its player's name.
    let is_own_seat =
        scene.store.me().zip(duel.players[side.seat]).is_some_and(|(me, id)| me.ids().contains(&id));
    if is_own_seat {
        duel.names[side.seat] = own_name(scene);
    }
    let route = Route::new(format_args!("d/{}", duel.to_token()));
    ShareLink::new(label, "send-link", format!("⚾ {words}"), route).view(scene)
}

pub fn duel(side @ &Side { ref duel, seat, .. }: &Side, scene: &BoardScene) -> Html {
    let (t, own_name, friend) = (scene.t, own_name(scene), friend(scene.t, side));
    let result =
        |seat, name| Some(t.result_of(name, duel.hunt(seat).filter(|game| game.card().is_over())?.card()));
    let board = |prompt| {
        let title = Some(Title::new(t.link_duel_name(), t.rules_name(duel.rules)));
        let (batter, is_quiet) =
            (Some(characters::of_people(&duel.names)[seat.other()]), duel.turn() == Turn::Over);
        present::board(scene, BoardConfig { title, batter, is_quiet, prompt, ..BoardConfig::default() })
    };
    let score = side.score_before(scene.store);
    let series = html! {
        if score != Series::default() { <p>{ t.link_duel_series_against(score.wins[seat], score.wins[seat.other()], &friend) }</p> }
    };
    match duel.turn() {
        Turn::Hunting(due) if due == seat => {
            let prompt = result(seat.other(), &friend).or(Some(t.challenge_challenged_by(&friend)));
            screen::hunting(t, board(prompt), series)
        }
        Turn::Setting(due) if due == seat => {
            let reply = |mine| format!("{mine} · {}", t.link_duel_set_one_back(&friend));
            screen::setting(t, board(result(seat, t.turns_you()).map(reply)), duel.rules, series)
        }
        Turn::Hunting(_) | Turn::Setting(_) => {
            let reply = result(seat, own_name.as_str()).map(|result| t.link_duel_reply(result));
            let share = link(
                scene,
                side,
                t.link_duel_send_link(),
                &reply.unwrap_or(t.link_duel_invitation(&own_name)),
            );
            screen::waiting(
                t,
                board(Some(t.link_duel_send_and_wait(&friend))),
                &share,
                duel.secret_of(seat),
                series,
            )
        }
        Turn::Over => {
            let name = |one| if one == seat { own_name.as_str() } else { &friend };
            let [first, second] = Seat::BOTH.map(|one| result(one, name(one)).unwrap_or_default());
            let words = format!("{} · {first} · {second}", t.link_duel_name());
            let (share, games) = (
                link(scene, side, t.link_duel_send_result(), &words),
                side.replay.columns(scene, duel, Some(seat)),
            );
            // The first player finishes last.
            screen::over(t, board(None), &share, &games, seat == Seat::First)
        }
    }
}

/// Showing a finished duel again. Each second adds a row to each game.
#[derive(Default)]
pub struct Replay {
    began: Option<u64>,
}

impl Replay {
    pub fn start(&mut self, cx: &Context) {
        self.began = Some(cx.clock.now);
    }

    fn shown_rows(&self, cx: &Context) -> Option<usize> {
        self.began.map(|began| 1 + (cx.clock.now.saturating_sub(began) / 1000) as usize)
    }

    pub fn advance(&self, duel: &LinkDuel, cx: &mut Context) {
        let most_rows = Seat::BOTH
            .into_iter()
            .filter_map(|seat| duel.hunt(seat))
            .map(|game| game.card().rows.len())
            .max();
        if self.shown_rows(cx).is_some_and(|shown| Some(shown) < most_rows) {
            cx.tick_each_second();
        }
    }

    /// Both games side by side, in the order of the names above them.
    pub fn columns(&self, scene: &Scene, duel: &LinkDuel, own: Option<Seat>) -> Vec<ColumnView> {
        let (t, shown) = (scene.t, self.shown_rows(scene.cx));
        let column = |seat: Seat| {
            let card = duel.hunt(seat)?.card();
            let name = if Some(seat) == own { t.turns_you().into() } else { name(t, duel, seat) };
            let title = if shown.is_some_and(|shown| shown < card.rows.len()) {
                name
            } else {
                t.result_of(&name, card)
            };
            let row_id = if seat == own.unwrap_or_default() { "row" } else { "friend-row" };
            let mut column = history::column(scene, title, card, row_id);
            column.history.rows.truncate(shown.unwrap_or(usize::MAX));
            column.history.rows.iter_mut().for_each(|row| row.is_fresh = shown.is_some());
            Some(column)
        };
        Seat::BOTH.into_iter().filter_map(column).collect()
    }
}
