//! A finished game, played on from one of its rows. It counts in nothing.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Clue, Format, Game, Seat};
use yew::Html;

use super::common::judged;
use crate::career::kind;
use crate::i18n::Texts;
use crate::present::BoardConfig;
use crate::reducer::records::finished_game;
use crate::reducer::{BoardScene, Context, Deal, Destination, GameMode, Notice, Setup, Table, Title, path};
use crate::routes::Route;
use crate::store::{Board, Record, decode};
use crate::{present, routes};

const PATH: &str = "retry";

/// `retry/GAME/SEAT/CLUE` sets the board up, and `retry` or `retry/solo` is that board.
pub fn open(path: &str) -> Option<Destination> {
    match path::after(path, PATH)?.split('/').collect::<Vec<_>>()[..] {
        [id, seat, clue] => {
            let (id, clue) = (id.to_owned(), clue.parse().ok()?);
            let seat = if seat == "1" { Seat::Second } else { Seat::First };
            Some(Destination::depends(move |cx| set_up(cx, &id, seat, clue)))
        }
        [piece] => Some(Destination::game(Retry { is_of_solo: piece == "solo" })),
        _ => None,
    }
}

fn set_up(cx: &mut Context, id: &str, seat: Seat, clue: usize) -> Destination {
    let record = finished_game(cx, id);
    let retry = Retry { is_of_solo: record.as_ref().is_some_and(|record| record.kind == kind::SOLO) };
    let game = record.and_then(|record| before_clue(&record, seat, clue));
    if game.is_some() {
        set_aside(cx);
    }
    match game.map(|game| cx.store_game(&retry, &game)) {
        Some(Ok(())) => Destination::game(retry),
        Some(Err(_)) => Destination::broken(Texts::app_no_randomness),
        None => Destination::broken(Texts::review_no_such_game),
    }
}

/// A finished retry has no record, so the latest few are kept for the way Back to their reviews.
fn set_aside(cx: &mut Context) {
    const MOST_KEPT: usize = 5;
    let is_over = |board: &&Board| decode::<Game>(&board.state).is_some_and(|game| game.card().is_over());
    let Some(finished) = cx.store.board(PATH).filter(is_over).cloned() else { return };
    let mut kept: Vec<&Board> = cx.store.boards().filter(|board| board.name.starts_with("retry/")).collect();
    kept.sort_by_key(|board| std::cmp::Reverse(board.began.map(|start| start.at)));
    for name in kept.iter().skip(MOST_KEPT - 1).map(|board| board.name.clone()).collect::<Vec<_>>() {
        cx.store.forget_board(&name);
    }
    cx.store.put(Board { name: format!("{PATH}/{}", finished.id), ..finished });
}

/// The game of `seat`, just before one of its clues. `None` if its secret was never shown.
fn before_clue(record: &Record, seat: Seat, clue: usize) -> Option<Game> {
    let card = record.seen_by(seat);
    let (places, clues): (Vec<usize>, Vec<Clue>) = card.placed_clues(seat).take(clue).unzip();
    // An opponent's rows stay on the board, without using up this player's tries.
    let theirs = places.iter().filter(|&&place| card.rows[place].seat != seat).count();
    let rules = card.rules.with_tries(card.rules.tries().map(|tries| tries.saturating_add(theirs as u8)));
    Some(judged::replay(rules, record.secrets[seat]?, &clues))
}

struct Retry {
    /// Only a solo game has its preset's own wording.
    is_of_solo: bool,
}

impl GameMode for Retry {
    type State = Game;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        let route = Route::new(if self.is_of_solo { "retry/solo" } else { PATH });
        Setup { board: PATH.into(), keeps_preset_wording: self.is_of_solo, ..Setup::at(route) }
    }

    fn title(&self, cx: &Context) -> Title {
        Title::new(cx.texts().review_retry(), "")
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        cx.store.board(PATH).is_none().then(|| Destination::Elsewhere(routes::first_game()))
    }

    fn deal(&self, _: Deal<Game>, _: &mut Context) -> Result<Option<Game>, Notice> {
        Ok(None)
    }

    fn accepts(&self, game: &Game) -> bool {
        game.card().format == Format::Solo
    }

    fn table(&self, game: &Game, cx: &Context) -> Option<Table> {
        Some(judged::table(game, cx))
    }

    fn view(&self, game: &Game, scene: &BoardScene) -> Html {
        let (t, rules) = (scene.t, game.card().rules);
        let title = Some(Title::new(t.review_retry(), t.rules_name(rules)));
        screen::retry(
            t,
            present::board(scene, BoardConfig { title, ..BoardConfig::default() }),
            routes::new_game(rules),
        )
    }
}
