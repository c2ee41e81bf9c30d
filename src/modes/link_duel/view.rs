//! What each turn of a duel by link shows.

use baseball_rules::link_duel::{LinkDuel, Turn};
use baseball_rules::{Seat, Series};

use super::Side;
use super::screen::{DuelView, TurnView};
use crate::components::ColumnView;
use crate::i18n::Texts;
use crate::present::{self, BoardConfig, characters, history};
use crate::reducer::{BoardScene, Context, Scene, Title, Unfinished};
use crate::routes::Route;
use crate::sharing::{ShareLink, own_name};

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

fn link(scene: &Scene, side: &Side, label: &'static str, words: &str) -> ShareLink {
    let mut duel = side.duel.clone();
    // A duel that is only being played on here keeps its player's name.
    let is_own_seat =
        scene.cx.store.me().zip(duel.players[side.seat]).is_some_and(|(me, id)| me.ids().contains(&id));
    if is_own_seat {
        duel.names[side.seat] = own_name(scene);
    }
    ShareLink::new(
        label,
        "send-link",
        format!("⚾ {words}"),
        Route::new(format_args!("d/{}", duel.to_token())),
    )
}

pub fn duel(side @ Side { duel, seat, .. }: &Side, scene: &BoardScene) -> DuelView {
    let (t, own_name) = (scene.texts(), own_name(scene));
    let friend = friend(t, side);
    let result = |seat: Seat, name: &str| {
        Some(t.result_of(name, duel.hunt(seat).filter(|game| game.card().is_over())?.card()))
    };
    let (prompt, turn) = match duel.turn() {
        Turn::Hunting(due) if due == *seat => {
            (result(seat.other(), &friend).or(Some(t.challenge_challenged_by(&friend))), TurnView::Hunting)
        }
        Turn::Setting(due) if due == *seat => {
            let reply = result(*seat, t.turns_you())
                .map(|mine| format!("{mine} · {}", t.link_duel_set_one_back(&friend)));
            (reply, TurnView::Setting(duel.rules))
        }
        Turn::Hunting(_) | Turn::Setting(_) => {
            let words = result(*seat, own_name.as_str())
                .map_or_else(|| t.link_duel_invitation(&own_name), |result| t.link_duel_reply(result));
            let share = link(scene, side, t.link_duel_send_link(), &words).view(scene);
            (Some(t.link_duel_send_and_wait(&friend)), TurnView::Waiting(Box::new(share)))
        }
        Turn::Over => {
            let results = Seat::BOTH.map(|one| {
                result(one, if one == *seat { own_name.as_str() } else { &friend }).unwrap_or_default()
            });
            // The first player finishes last, and the friend has yet to learn how it ended.
            let must_tell = *seat == Seat::First;
            let link = link(
                scene,
                side,
                t.link_duel_send_result(),
                &format!("{} · {}", t.link_duel_name(), results.join(" · ")),
            );
            let share = Box::new(link.view(scene));
            (None, TurnView::Over { games: side.replay.columns(scene, duel, Some(*seat)), share, must_tell })
        }
    };
    let score = side.score_before(&scene.cx.store);
    let config = BoardConfig {
        title: Some(Title::new(t.link_duel_name(), t.rules_name(duel.rules))),
        batter: Some(characters::of_people(&duel.names)[seat.other()]),
        is_quiet: duel.turn() == Turn::Over,
        prompt,
        ..BoardConfig::default()
    };
    DuelView {
        board: present::board(scene, config),
        own_secret: duel.secret_of(*seat).map(|secret| t.turns_my_secret(secret)),
        series: (score != Series::default())
            .then(|| t.link_duel_series_against(score.wins[*seat], score.wins[seat.other()], friend)),
        turn,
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
        let (t, shown) = (scene.texts(), self.shown_rows(scene.cx));
        let column = |seat: Seat| {
            let card = duel.hunt(seat)?.card();
            let mut history = history::narrow(
                scene,
                card,
                if seat == own.unwrap_or_default() { "row" } else { "friend-row" },
            );
            history.rows.truncate(shown.unwrap_or(usize::MAX));
            for row in &mut history.rows {
                row.is_fresh = shown.is_some();
            }
            let name = if Some(seat) == own { t.turns_you().into() } else { name(t, duel, seat) };
            let title = if history.rows.len() < card.rows.len() { name } else { t.result_of(&name, card) };
            Some(ColumnView { title, tag: None, history })
        };
        Seat::BOTH.into_iter().filter_map(column).collect()
    }
}
