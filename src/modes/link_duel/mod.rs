//! A duel by link, which begins when whoever solved a challenge sends a number back. It needs no server.

mod others;
mod score;
mod screen;
mod side;
mod view;

use baseball_rules::challenge::Challenge;
use baseball_rules::link::LinkError;
use baseball_rules::link_duel::{LinkDuel, Turn};
use baseball_rules::{Rules, Scorecard, Seat};
use side::Side;
use yew::Html;

use crate::career::kind;
use crate::components::problem;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Move, Moves, Notice, Scene, Setup, Table,
    Task, Title, Unfinished, path,
};
use crate::routes;
use crate::routes::Route;
use crate::store::{Board, Record, Terms};

const KEPT_STEM: &str = "mail/game";

pub fn open(path: &str) -> Option<Destination> {
    if let Some(token) = path::token_after(path, "d") {
        return Some(Destination::of(LinkDuel::from_token(token), |duel| {
            Destination::link(|cx| follow(duel, cx))
        }));
    }
    if let Some(token) = path::token_after(path, "mail/answer") {
        return Some(Destination::of(Challenge::from_token(token), |challenge| {
            Destination::depends(move |cx| answer(&challenge, cx))
        }));
    }
    Some(match path::token_after(path, KEPT_STEM) {
        Some(key) => Destination::game(Duel(key.into())),
        None => Destination::of(path::rules_after(path, "mail", Rules::CLASSIC)?, |rules| {
            Destination::Elsewhere(routes::send_number(rules))
        }),
    })
}

fn answer(challenge: &Challenge, cx: &mut Context) -> Destination {
    let duel = cx.ensure_me().ok().and_then(|me| LinkDuel::answering(challenge, me.id));
    duel.map_or_else(|| Destination::Broken(LinkError::Damaged.into()), |duel| follow(duel, cx))
}

/// Stores this player's side of the link's duel, and opens it. A duel between two others is only shown.
fn follow(duel: LinkDuel, cx: &mut Context) -> Destination {
    let shown = Destination::page(others::OthersDuel { duel: duel.clone(), replay: Default::default() });
    let Some(side) = cx.ensure_me().ok().and_then(|_| Side::taken(&duel, cx)) else { return shown };
    // One's own first link, opened again, leads to what became of it.
    let answered = Side::all(cx)
        .map(|(_, kept)| kept)
        .find(|kept| kept.duel.serial == duel.serial && kept.seat == Seat::First);
    if let (Some(kept), None) = (answered, side.duel.players[Seat::Second]) {
        return Destination::Elsewhere(kept.place().route());
    }
    // Once a friend has answered, the duel that waited for anyone has become a duel with that friend.
    if side.seat == Seat::First && side.duel.players[Seat::Second].is_some() {
        cx.store.forget_board(Duel(duel.serial.to_string()).route().path());
    }
    // With no randomness there is no board.
    side.keep(cx).map_or(shown, Destination::Elsewhere)
}

/// The duels that are under way.
pub fn unfinished(scene: &Scene) -> Vec<Unfinished> {
    let listed = Side::all(scene.cx)
        .filter(|(board, side)| !(board.is_dismissed || board.is_untouched() && side.is_only_offered()));
    listed.filter_map(|(_, side)| view::unfinished(scene.t, &side)).collect()
}

/// A duel on this device: its serial, and its second player once there is one.
#[derive(PartialEq)]
struct Duel(String);

#[derive(Clone, PartialEq)]
enum DuelMsg {
    /// Shows the finished games again, row by row.
    Replay,
    Rematch,
    Discard,
}

impl Duel {
    fn route(&self) -> Route {
        Route::new(format_args!("{KEPT_STEM}/{}", self.0))
    }
}

impl GameMode for Duel {
    type State = Side;
    type Msg = DuelMsg;

    fn setup(&self) -> Setup {
        Setup { kind: Some(kind::PERSON), is_set_by_a_friend: true, ..Setup::at(self.route()) }
    }

    fn title(&self, cx: &Context) -> Title {
        Title::new(cx.texts().link_duel_name(), "")
    }

    fn deal(&self, _: Deal<Side>, _: &mut Context) -> Result<Option<Side>, Notice> {
        Ok(None)
    }

    fn accepts(&self, side: &Side) -> bool {
        side.duel.is_legal() && *self == side.place()
    }

    fn table(&self, side: &Side, cx: &Context) -> Option<Table> {
        let (duel, seat) = (&side.duel, side.seat);
        let task = match duel.turn() {
            Turn::Setting(due) if due == seat => Task::Choose,
            Turn::Hunting(due) if due == seat => Task::Guess,
            Turn::Setting(_) | Turn::Hunting(_) => Task::Wait,
            Turn::Over => return Some(final_table(side, cx)),
        };
        let hunt = duel.hunt(seat);
        let card = hunt.map_or(Scorecard::solo(duel.rules), |game| game.card().clone());
        let revealed = [hunt.and_then(|game| game.revealed(Seat::First)); 2];
        Some(Table { task, revealed, is_judged_here: true, ..Table::new(card) })
    }

    fn handle(&self, side: &mut Side, msg: DuelMsg, board: &mut Board, cx: &mut Context) -> Handled {
        match msg {
            DuelMsg::Replay => side.replay.start(cx),
            DuelMsg::Rematch => {
                let mut finished = side.duel.clone();
                finished.series = side.score_before(&cx.store);
                let rematch = finished.rematch(side.seat);
                cx.redirect = Some(Side::new(rematch, Seat::First, cx).keep(cx)?)
            }
            DuelMsg::Discard => {
                cx.store.forget_board(&board.name);
                cx.store.forget_last_route();
                cx.redirect = Some(Route::home());
            }
        }
        Ok(())
    }

    fn advance(&self, side: &mut Side, board: &mut Board, cx: &mut Context) {
        side.replay.advance(&side.duel, cx);
        if let Some(duel) = side.finished() {
            // The board of a duel that was counted long ago, or in another browser, is dealt again from its link.
            board.recorded |= cx.store.me().is_some_and(|me| me.knows_duel(&duel));
            cx.store.edit_me(|me| me.note_duel(duel));
        }
    }

    fn view(&self, side: &Side, scene: &BoardScene) -> Html {
        view::duel(side, scene)
    }

    fn view_without_table(&self, scene: &Scene) -> Option<Html> {
        Some(screen::page(scene.t, Rules::CLASSIC, [problem(scene.t.link_duel_duel_is_gone())]))
    }
}

/// Both hunts, as one duel.
fn final_table(side @ Side { duel, seat, .. }: &Side, cx: &Context) -> Table {
    let (t, own_name) = (cx.texts(), cx.store.settings().name());
    let names = Seat::BOTH
        .map(|one| if one == *seat { own_name.or(t.turns_you()).into() } else { view::friend(t, side) });
    let is_its_challenge = |record: &Record| {
        record.kind == kind::CHALLENGE && duel.hunt(*seat).is_some_and(|hunt| *hunt.card() == record.card)
    };
    Table {
        late_rows: duel.late_rows(),
        seat: *seat,
        owner: *seat,
        terms: Terms {
            names: duel.names.clone(),
            hidden_digits: true,
            began_as_challenge: cx.store.records().any(is_its_challenge),
            ..Terms::default()
        },
        revealed: Seat::BOTH.map(|one| duel.hunt(one)?.revealed(Seat::First)),
        series: Some(side.score_before(&cx.store)),
        is_graded: true,
        names,
        ..Table::new(duel.card())
    }
}

impl Moves for Side {
    fn apply_move(&mut self, the_move: Move, _: &Table, cx: &mut Context) -> Handled {
        let mut next = Side::new(self.duel.clone(), self.seat, cx);
        match the_move {
            Move::Enter(code) => next.duel.enter(self.seat, code)?,
            Move::GiveUp => next.duel.resign(self.seat),
        }
        *self = next;
        Ok(())
    }
}
