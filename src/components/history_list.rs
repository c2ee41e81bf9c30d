use baseball_rules::{Code, Format, Scorecard, Seat};
use yew::{Html, Properties, component, html};

use super::{
    Ui, code_tiles,
    history_row::{HistoryRow, RowLook},
    markup::{element, list, named, text, with},
};
use crate::{
    i18n::ScoreStyle,
    store::{Mark, Notes},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui,
    pub card: Scorecard,
    pub style: ScoreStyle,
    pub names: [String; 2],
    /// Whose notes these are. In a duel they mark that seat's rows only.
    #[prop_or_default]
    pub notes: (Seat, Notes),
    /// Rows to point at, each with an optional remark.
    #[prop_or_default]
    pub highlights: Vec<(usize, Option<String>)>,
    #[prop_or_default]
    pub waiting: Option<(Seat, Code)>,
    #[prop_or_default]
    pub editable: bool,
    /// Half as wide as usual, beside another.
    #[prop_or_default]
    pub narrow: bool,
    #[prop_or("row")]
    pub row_id: &'static str,
}

#[component]
pub fn HistoryList(props: &Props) -> Html {
    let row = |place| html! { <HistoryRow ui={props.ui.clone()} look={look(props, place)} /> };
    let mut rows: Vec<Html> = (0..props.card.rows.len()).map(row).collect();
    if let Some((seat, guess)) = props.waiting {
        let content =
            vec![text("span", "number", ""), code_tiles(guess), text("span", "score", props.ui.t.waiting)];
        let item = named("waiting", element("li", "row waiting", list(content)));
        rows.push(with(with(item, "data-seat", &u8::from(seat).to_string()), "data-follow", ""));
    }
    let class = match props.card.format {
        Format::Duel => "rows narrow two-columns",
        _ if props.narrow => "rows narrow",
        _ => "rows",
    };
    with(element("ol", class, list(rows)), "data-length", &props.card.rules.length().to_string())
}

fn look(props: &Props, place: usize) -> RowLook {
    let Props { card, highlights, notes: (noter, notes), .. } = props;
    let (row, length) = (card.rows[place], card.rules.length());
    let (is_solo, is_duel) = (card.format == Format::Solo, card.format == Format::Duel);
    let highlight = highlights.iter().find(|(at, _)| *at == place);
    let remark = highlight.and_then(|(_, remark)| remark.clone());
    let noted = row.guess.filter(|_| !is_duel || row.seat == *noter);
    let mark = |slot: usize| Some(mark_class(notes, *noted?.digits().get(slot)?, slot));
    RowLook {
        row,
        // A duel is two separate hunts, each with its own numbering.
        number: 1 + if is_duel { place / 2 } else { place },
        length,
        style: props.style,
        short: !is_solo || props.narrow || length > 4 || remark.is_some(),
        thrower: (!is_solo).then(|| props.names[row.seat].clone()),
        shows_thrower: !is_duel,
        marks: std::array::from_fn(|slot| mark(slot).unwrap_or_default()),
        pointed: highlight.is_some(),
        remark,
        editable: props.editable,
        followed: props.waiting.is_none()
            && place == highlights.first().map_or(card.rows.len() - 1, |first| first.0),
        test_id: props.row_id,
    }
}

fn mark_class(notes: &Notes, digit: u8, slot: usize) -> &'static str {
    match (notes.mark(digit, None), notes.mark(digit, Some(slot))) {
        (Some(Mark::Out), _) => "out",
        (_, Some(Mark::In)) => "in here",
        (Some(Mark::In), Some(Mark::Out)) => "in not-here",
        (Some(Mark::Maybe), Some(Mark::Out)) => "maybe not-here",
        (_, Some(Mark::Out)) => "not-here",
        (Some(Mark::In), _) => "in",
        (Some(Mark::Maybe), _) => "maybe",
        _ => "",
    }
}
