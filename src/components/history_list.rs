use baseball_rules::{Code, Format, Row, Score, Scorecard, Seat};
use yew::{Html, Properties, component};

use super::{
    Ui,
    markup::{element, list, named, seen_only, spoken_only, text, with},
};
use crate::{
    i18n::ScoreStyle,
    reducer::{Msg, RefereeMsg},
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
    let mut rows: Vec<Html> = (0..props.card.rows.len()).map(|place| row(props, place)).collect();
    if let Some((seat, guess)) = props.waiting {
        let content = vec![
            text("span", "number", ""),
            code_tiles(guess, &|_, _| ""),
            text("span", "score", props.ui.t.waiting),
        ];
        rows.push(with(
            seated(named("waiting", element("li", "row waiting", list(content))), seat),
            "data-follow",
            "",
        ));
    }
    let class = match props.card.format {
        Format::Duel => "rows narrow two-columns",
        _ if props.narrow => "rows narrow",
        _ => "rows",
    };
    with(element("ol", class, list(rows)), "data-length", &props.card.rules.length().to_string())
}

fn row(props: &Props, place: usize) -> Html {
    let Props { ui, card, names, .. } = props;
    let (row, length) = (&card.rows[place], card.rules.length());
    let is_duel = card.format == Format::Duel;
    let is_race = !is_duel && card.format != Format::Solo;
    // A duel is two separate hunts, each with its own numbering.
    let number = 1 + if is_duel { place / 2 } else { place };
    let highlight = props.highlights.iter().find(|(at, _)| *at == place);
    let remark = highlight.and_then(|(_, remark)| remark.as_deref());

    let mut seen = vec![text("span", "number", &number.to_string()), digits(props, row)];
    if is_race {
        seen.push(text("span", "thrower", &names[row.seat]));
    }
    let is_tight = is_duel || is_race || props.narrow || length > 4 || remark.is_some();
    seen.push(score_readout(ui, props.style, row.score, length, is_tight));
    let who = if card.format == Format::Solo { String::new() } else { format!("{}, ", names[row.seat]) };
    let spoken = spoken_only(&format!("{who}{}.", ui.t.spoken_row(number, row)));
    let mut content = list(vec![
        seen_only("line", list(seen)),
        spoken,
        remark.map(|remark| text("span", "remark", remark)).unwrap_or_default(),
    ]);
    if props.editable {
        content = with(
            ui.button_with("", content, Msg::Referee(RefereeMsg::Correct(place))),
            "title",
            &ui.t.with(ui.t.correct_row, &number),
        );
    }

    let class = match highlight {
        Some(_) => "row pointed",
        None if row.score.wins(length) => "row solved",
        None => "row",
    };
    let mut item = named(props.row_id, element("li", class, content));
    item = with(
        with(item, "data-strikes", &row.score.strikes.to_string()),
        "data-balls",
        &row.score.balls.to_string(),
    );
    if let Some(guess) = row.guess {
        item = with(item, "data-guess", &guess.to_string());
    }
    if card.format != Format::Solo {
        item = seated(item, row.seat);
    }
    let followed = props.highlights.first().map_or(card.rows.len() - 1, |(first, _)| *first);
    if place == followed && props.waiting.is_none() { with(item, "data-follow", "") } else { item }
}

fn seated(item: Html, seat: Seat) -> Html {
    with(item, "data-seat", &u8::from(seat).to_string())
}

fn digits(props: &Props, row: &Row) -> Html {
    let (noter, notes) = &props.notes;
    let Some(guess) = row.guess else {
        return element("span", "code", list(vec![text("span", "", "•"); props.card.rules.length()]));
    };
    code_tiles(guess, &|digit, slot| match (notes.mark(digit, None), notes.mark(digit, Some(slot))) {
        _ if props.card.format == Format::Duel && row.seat != *noter => "",
        (Some(Mark::Out), _) => "out",
        (_, Some(Mark::In)) => "in here",
        (Some(Mark::In), Some(Mark::Out)) => "in not-here",
        (Some(Mark::Maybe), Some(Mark::Out)) => "maybe not-here",
        (_, Some(Mark::Out)) => "not-here",
        (Some(Mark::In), _) => "in",
        (Some(Mark::Maybe), _) => "maybe",
        _ => "",
    })
}

/// A code as a row of digits, each with the class that `class_of` gives its digit and slot.
pub fn code_tiles(code: Code, class_of: &dyn Fn(u8, usize) -> &'static str) -> Html {
    let tiles = code
        .digits()
        .iter()
        .enumerate()
        .map(|(slot, &digit)| text("span", class_of(digit, slot), &digit.to_string()));
    element("span", "code", list(tiles.collect()))
}

pub fn lamp(class: &'static str) -> Html {
    element("i", class, Html::default())
}

/// Lamps, always with words or letters beside them.
pub fn score_readout(ui: &Ui, style: ScoreStyle, score: Score, length: usize, short: bool) -> Html {
    let has_outs = style == ScoreStyle::Pro || score == Score::default();
    let lamps = (0..length as u8).map(|place| match place {
        _ if place < score.strikes => lamp("lamp strike"),
        _ if place < score.strikes + score.balls => lamp("lamp ball"),
        _ => lamp(if has_outs { "lamp miss" } else { "lamp" }),
    });
    let words = if short { ui.t.short_score(style, score, length) } else { ui.t.score(style, score, length) };
    element(
        "span",
        "score",
        list(vec![text("span", "", &words), element("span", "lamps", list(lamps.collect()))]),
    )
}
