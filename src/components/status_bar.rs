use yew::prelude::*;

use super::{icon, use_ui};
use crate::{
    i18n::Texts,
    store::Verdict,
    view::{GameState, SideView, StatusView},
};

/// More tries than this are shown as a number alone.
const MOST_PIPS: u8 = 12;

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
        <div class={classes!("status", status.wins.map(|_| "versus"))} data-testid="status" data-state={state} data-tries={tries}>
            if let Some([left, right]) = status.wins {
                { side(first, status.limit) }
                <div class="series"><span class="spoken-only">{ t.series }</span>{ format!("{left} : {right}") }</div>
                { side(second, status.limit) }
            } else {
                { alone(t, first, status.limit) }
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
            <span>{ if left.is_some() { t.tries_left } else { t.tries_used } }</span>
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
