use baseball_rules::Seat;
use yew::prelude::*;

use super::{Icon, icon, use_ui};
use crate::i18n::Texts;
use crate::store::Verdict;

/// More tries than this are shown as a number alone.
const MOST_PIPS: u8 = 12;

#[derive(Clone, PartialEq, Properties)]
pub struct StatusView {
    pub state: GameState,
    pub limit: Option<u8>,
    pub shows_tries: bool,
    pub clock: Option<String>,
    /// For a lesson: it has ever been solved.
    pub is_learnt: bool,
    pub sides: [SideView; 2],
    /// With two seats, the games that each has won.
    pub wins: Option<[u16; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GameState {
    Waiting,
    Playing,
    Over(Verdict),
}

#[derive(Clone, PartialEq)]
pub struct SideView {
    pub seat: Seat,
    pub name: String,
    pub icon: Option<Icon>,
    /// A word about the player, such as away or assisted.
    pub tag: Option<&'static str>,
    pub tries: usize,
    pub is_up: bool,
}

#[component]
pub fn StatusBar(status: &StatusView) -> Html {
    let (t, [first, second]) = (use_ui().t, &status.sides);
    let state = match status.state {
        GameState::Waiting => "waiting",
        GameState::Playing => "playing",
        GameState::Over(Verdict::Won) => "won",
        GameState::Over(Verdict::Lost) => "lost",
        GameState::Over(Verdict::Draw) => "draw",
    };
    let tries = match status.wins {
        Some(_) => format!("{},{}", first.tries, second.tries),
        None => first.tries.to_string(),
    };
    html! {
        <div class={classes!("status", status.wins.map(|_| "versus"))} data-testid="status" data-state={state} data-tries={tries}
            data-left={status.limit.map(|limit| usize::from(limit).saturating_sub(first.tries).to_string())}
            data-learnt={status.is_learnt.then_some("")}>
            if let Some([left, right]) = status.wins {
                { side(first, status.limit) }
                <div class="series"><span class="spoken-only">{ t.turns_series() }</span>{ format!("{left} : {right}") }</div>
                { side(second, status.limit) }
            } else {
                if status.shows_tries { { alone(t, first, status.limit) } }
                if let Some(clock) = &status.clock { <span class="clock" data-testid="clock">{ clock }</span> }
            }
        </div>
    }
}

fn alone(t: &Texts, side: &SideView, limit: Option<u8>) -> Html {
    let left = limit.map(|limit| usize::from(limit).saturating_sub(side.tries));
    let pips = 0..usize::from(limit.filter(|&limit| limit <= MOST_PIPS).unwrap_or(0));
    html! {
        <>
            <span>{ if left.is_some() { t.board_tries_left() } else { t.board_tries_used() } }</span>
            <b class="count">{ left.unwrap_or(side.tries) }</b>
            if let Some(tag) = side.tag { <span class="tag">{ tag }</span> }
            <span class="pips" aria-hidden="true">
                for pip in pips { <i class={classes!((Some(pip) < left).then_some("lit"))} /> }
            </span>
        </>
    }
}

fn side(side: &SideView, limit: Option<u8>) -> Html {
    html! {
        <div class={classes!("side", side.is_up.then_some("up"))} data-side={u8::from(side.seat).to_string()}>
            { side.icon.map(icon) }
            <div class="who">
                <span class="name">{ &side.name }</span>
                if let Some(tag) = side.tag { <small>{ tag }</small> }
            </div>
            <b class="count">{ limit.map_or(side.tries.to_string(), |limit| format!("{}/{limit}", side.tries)) }</b>
        </div>
    }
}
