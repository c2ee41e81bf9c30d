use baseball_rules::{Clue, Code, Seat};
use yew::prelude::*;

use super::{DigitView, ScoreView, Ui, readout, use_ui};
use crate::reducer::Msg;

#[derive(Clone, PartialEq, Properties)]
pub struct HistoryView {
    /// The first rows of a very long game, which are drawn as plain text so that a throw stays cheap.
    pub earlier: Vec<Clue>,
    /// The rest, in the order of the card.
    pub rows: Vec<RowView>,
    pub layout: RowLayout,
    pub length: usize,
    /// Those of a plain row's score.
    pub letters: [&'static str; 2],
    /// A guess that has no score yet.
    pub waiting: Option<(Seat, Code)>,
    /// Those whose scores the batter keeps back, each with its place.
    pub unscored: Vec<(usize, Code)>,
    /// Each row's `data-testid`.
    pub row_id: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RowLayout {
    Wide,
    /// Half as wide, beside another.
    Narrow,
    /// A column for each seat.
    TwoColumns,
}

#[derive(Clone, Default, PartialEq)]
pub struct RowView {
    pub number: usize,
    /// `None` where the digits are hidden.
    pub guess: Option<Code>,
    pub digits: Vec<DigitView>,
    pub score: ScoreView,
    /// With two players, whose it is.
    pub seat: Option<Seat>,
    pub thrower: Option<String>,
    /// The row as a sentence with no full stop, for screen readers.
    pub spoken: String,
    pub is_pointed: bool,
    /// A tap on a digit changes the note on it.
    pub takes_notes: bool,
    /// It has just been thrown, so its lamps light in turn.
    pub is_fresh: bool,
    pub remark: Option<String>,
    /// What a tap on it sends, and the words for that.
    pub on_tap: Option<(Msg, String)>,
}

impl HistoryView {
    /// The place of the row to keep in view, unless that is the waiting one.
    fn followed(&self) -> Option<usize> {
        if self.waiting.is_some() {
            return None;
        }
        self.rows.iter().position(|row| row.is_pointed).or(self.rows.len().checked_sub(1))
    }
}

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
    let row = |(place, row): (usize, &RowView)| {
        html! {
            <HistoryRow key={history.earlier.len() + place} row={row.clone()} id={history.row_id} is_followed={followed == Some(place)} />
        }
    };
    let mut rows: Vec<Html> = history.rows.iter().enumerate().map(row).collect();
    for &(place, guess) in &history.unscored {
        rows.insert(place.min(rows.len()), html! {
            <li key={format!("unscored-{guess}")} class="row waiting" data-testid="unscored" data-guess={guess.to_string()}>
                <span class="number">{ place + 1 }</span>{ readout::code(guess, None) }<span class="score">{ t.board_not_called() }</span>
            </li>
        });
    }
    html! {
        <ol {class} data-length={history.length.to_string()} style={format!("--length:{}", history.length)}>
            for (run, clues) in history.earlier.chunks(RUN).enumerate() {
                <PlainRows key={run} first={run * RUN} clues={clues.to_vec()} letters={history.letters} />
            }
            <>{ for rows }</>
            if let Some((seat, guess)) = history.waiting {
                <li class="row waiting" data-testid="waiting" data-seat={u8::from(seat).to_string()} data-follow="">
                    <span class="number" />{ readout::code(guess, None) }<span class="score">{ t.board_waiting() }</span>
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
struct PlainProps {
    first: usize,
    clues: Vec<Clue>,
    letters: [&'static str; 2],
}

#[component]
fn PlainRows(PlainProps { first, clues, letters: [strike, ball] }: &PlainProps) -> Html {
    html! {
        <li class="plain-rows" translate="no">
            for (number, Clue { guess, score }) in (first + 1..).zip(clues) {
                <p data-testid="row" data-guess={guess.to_string()} data-strikes={score.strikes.to_string()} data-balls={score.balls.to_string()}>
                    { format!("{number}.  {guess}  {}{strike} {}{ball}", score.strikes, score.balls) }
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
            { row_line(&ui, row) }
            if let Some(remark) = &row.remark { <span class="remark">{ remark }</span> }
        </>
    };
    let state =
        if row.is_pointed { Some("pointed") } else { score.wins(row.score.length).then_some("solved") };
    html! {
        <li class={classes!("row", state, row.is_fresh.then_some("fresh"))} data-testid={*id} data-guess={row.guess.map(|guess| guess.to_string())}
            data-strikes={score.strikes.to_string()} data-balls={score.balls.to_string()}
            data-seat={row.seat.map(|seat| u8::from(seat).to_string())} data-follow={is_followed.then_some("")}>
            if let Some((msg, label)) = row.on_tap.clone() {
                <button type="button" title={label} onclick={ui.on_press(Some(id), msg)}>{ content }</button>
            } else {
                { content }
            }
        </li>
    }
}

pub fn row_line(ui: &Ui, row: &RowView) -> Html {
    html! {
        <span class="line">
            <span class="spoken-only">{ format!("{}.", row.spoken) }</span>
            <span class="number" aria-hidden="true">{ row.number }</span>
            { if row.takes_notes { readout::notable_digits(ui, &row.digits) } else { readout::unspoken_digits(&row.digits) } }
            { readout::score(&row.score) }
            if let Some(name) = &row.thrower { <span class="thrower" aria-hidden="true">{ name }</span> }
        </span>
    }
}
