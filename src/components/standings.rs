use yew::prelude::*;

use super::{Button, readout, use_ui};
use crate::view::{StandingView, StandingsView};

#[component]
pub fn Standings(StandingsView { rows, row_id }: &StandingsView) -> Html {
    let t = use_ui().t;
    html! {
        <ol class="standings" aria-label={t.standings} tabindex="0">
            for row in rows { <Standing key={row.key} row={row.clone()} id={*row_id} /> }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: StandingView,
    id: &'static str,
}

/// A component of its own, so that one player's guess redraws one line.
#[component]
fn Standing(RowProps { row, id }: &RowProps) -> Html {
    let t = use_ui().t;
    html! {
        <li class={classes!("standing", row.guesses.map(|_| "solved"))} data-testid={*id} data-name={row.name.clone()}
            data-guesses={row.guesses.map(|guesses| guesses.to_string())} data-me={row.is_me.then_some("")}>
            <b class="rank">{ row.rank }</b>
            <span class="player">
                <b class="name" translate="no">{ &row.name }</b>
                if let Some(number) = &row.number { <small>{ number }</small> }
                if row.is_me { <span class="tag me">{ t.you }</span> }
                for tag in &row.tags { <span class="tag">{ *tag }</span> }
            </span>
            if let Some((sign, name)) = row.reaction {
                <span class="reaction" role="img" aria-label={name} data-testid="reaction">{ sign }</span>
            }
            <span class="progress"><small>{ &row.result }</small></span>
            if !row.lamps.is_empty() {
                <span class="innings">
                    for score in &row.lamps { <span role="img" aria-label={score.words.clone()}>{ readout::lamps(score) }</span> }
                </span>
            }
            if let Some(points) = &row.points { <b class="points">{ points }</b> }
            if let Some(action) = row.action.clone() { <Button ..action /> }
        </li>
    }
}

/// The first three, each with a name and a figure.
pub fn podium(places: &[(String, String)]) -> Html {
    html! {
        <ol class="podium" data-testid="podium">
            for (place, (name, figure)) in (1..).zip(places) {
                <li><b class="name" translate="no">{ name }</b><span><i>{ place }</i>{ figure }</span></li>
            }
        </ol>
    }
}
