use baseball_rules::Clue;
use yew::prelude::*;

use super::{readout, use_ui};
use crate::view::{Action, Control, HistoryView, RowLayout, RowView};

/// Plain rows are drawn this many to a component, so that a new one redraws only the last.
const RUN: usize = 50;

#[component]
pub fn HistoryList(history: &HistoryView) -> Html {
    let (t, followed) = (use_ui().t, history.followed());
    let class = match history.layout {
        RowLayout::Wide => "rows",
        RowLayout::Narrow => "rows narrow",
        RowLayout::TwoColumns => "rows narrow two-columns",
    };
    html! {
        <ol {class} data-length={history.length.to_string()}>
            for (run, clues) in history.earlier.chunks(RUN).enumerate() {
                <PlainRows key={run} first={run * RUN} clues={clues.to_vec()} />
            }
            for (place, row) in history.rows.iter().enumerate() {
                <HistoryRow key={history.earlier.len() + place} row={row.clone()} id={history.row_id} is_followed={followed == Some(place)} />
            }
            if let Some((seat, guess)) = history.waiting {
                <li class="row waiting" data-testid="waiting" data-seat={u8::from(seat).to_string()} data-follow="">
                    <span class="number" />{ readout::code(guess, None) }<span class="score">{ t.waiting }</span>
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
struct PlainProps {
    first: usize,
    clues: Vec<Clue>,
}

#[component]
fn PlainRows(PlainProps { first, clues }: &PlainProps) -> Html {
    html! {
        <li class="plain-rows" translate="no">
            for (number, Clue { guess, score }) in (first + 1..).zip(clues) {
                <p data-testid="row" data-guess={guess.to_string()} data-strikes={score.strikes.to_string()} data-balls={score.balls.to_string()}>
                    { format!("{number}.  {guess}  {score}") }
                </p>
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: RowView,
    id: &'static str,
    is_followed: bool,
}

/// A component of its own, so that a new guess or a note redraws the rows that it changes and no others.
#[component]
fn HistoryRow(RowProps { row, id, is_followed }: &RowProps) -> Html {
    let (ui, score) = (use_ui(), row.score.score);
    let content = html! {
        <>
            { row_line(row) }
            if let Some(remark) = &row.remark { <span class="remark">{ remark }</span> }
        </>
    };
    let state =
        if row.is_pointed { Some("pointed") } else { score.wins(row.score.length).then_some("solved") };
    html! {
        <li class={classes!("row", state, row.is_fresh.then_some("fresh"))} data-testid={*id} data-guess={row.guess.map(|guess| guess.to_string())}
            data-strikes={score.strikes.to_string()} data-balls={score.balls.to_string()}
            data-seat={row.seat.map(|seat| u8::from(seat).to_string())} data-follow={is_followed.then_some("")}>
            if let Some(Control { label, action: Action::Send(msg), .. }) = row.action.clone() {
                <button type="button" title={label} onclick={ui.sends(msg)}>{ content }</button>
            } else {
                { content }
            }
        </li>
    }
}

pub fn row_line(row: &RowView) -> Html {
    html! {
        <>
            <span class="line" aria-hidden="true">
                <span class="number">{ row.number }</span>
                { readout::tiles(&row.tiles) }
                if let Some(name) = &row.thrower { <span class="thrower">{ name }</span> }
                { readout::score(&row.score) }
            </span>
            <span class="spoken-only">{ format!("{}.", row.spoken) }</span>
        </>
    }
}
