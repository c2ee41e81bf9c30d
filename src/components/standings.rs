use yew::prelude::*;

use super::{Button, Icon, use_texts};
use crate::reducer::Confirmation;

/// A table of players, best first.
#[derive(Clone, PartialEq, Properties)]
pub struct StandingsView {
    pub rows: Vec<StandingView>,
    /// Each row's `data-testid`.
    pub row_id: &'static str,
}

#[derive(Clone, Default, PartialEq)]
pub struct StandingView {
    /// The same for one player wherever they stand.
    pub key: u64,
    pub rank: Option<usize>,
    pub name: String,
    /// What tells players with one name apart.
    pub number: Option<String>,
    pub is_me: bool,
    pub tags: Vec<&'static str>,
    pub result: String,
    /// Once they have solved it.
    pub guesses: Option<usize>,
    /// In words.
    pub scores: Vec<String>,
    pub points: Option<u32>,
    /// A sign, and its name.
    pub reaction: Option<(&'static str, &'static str)>,
    /// The label of the button that removes this player, and its question.
    pub removal: Option<(String, Confirmation)>,
}

#[component]
pub fn Standings(StandingsView { rows, row_id }: &StandingsView) -> Html {
    let t = use_texts();
    html! {
        <ol class="standings" aria-label={t.party_standings()} tabindex="0">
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
    let t = use_texts();
    html! {
        <li class={classes!("standing", row.guesses.map(|_| "solved"))} data-testid={*id} data-name={row.name.clone()}
            data-guesses={row.guesses.map(|guesses| guesses.to_string())} data-points={row.points.map(|points| points.to_string())} data-me={row.is_me.then_some("")}>
            <b class="rank">{ row.rank }</b>
            <span class="player">
                <b class="name" translate="no">{ &row.name }</b>
                if let Some(number) = &row.number { <small>{ number }</small> }
                if row.is_me { <span class="tag me">{ t.turns_you() }</span> }
                for tag in &row.tags { <span class="tag">{ *tag }</span> }
            </span>
            if let Some((sign, name)) = row.reaction {
                <span class="reaction" role="img" aria-label={name} data-testid="reaction">{ sign }</span>
            }
            <span class="progress"><small>{ &row.result }</small></span>
            if !row.scores.is_empty() {
                <span class="innings">for score in &row.scores { <span>{ score }</span> }</span>
            }
            if let Some(points) = row.points { <b class="points">{ t.party_points(points) }</b> }
            if let Some((label, question)) = row.removal.clone() {
                <Button id="remove" {label} icon={Icon::CLOSE} action={question} />
            }
        </li>
    }
}
