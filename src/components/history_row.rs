use baseball_rules::{MAX_LENGTH, Row};
use yew::{Html, Properties, component};

use super::{
    Ui, marked_tiles,
    markup::{element, list, named, seen_only, spoken_only, text, with},
    score_readout,
};
use crate::{
    i18n::ScoreStyle,
    reducer::{Msg, RefereeMsg},
};

/// Only what this row shows, so that a new guess or a note redraws the rows that it changes and no others.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui,
    pub look: RowLook,
}

#[derive(PartialEq)]
pub struct RowLook {
    pub row: Row,
    pub number: usize,
    pub length: usize,
    pub style: ScoreStyle,
    pub short: bool,
    /// With two players, who threw it.
    pub thrower: Option<String>,
    pub shows_thrower: bool,
    /// The class that the notes give each digit.
    pub marks: [&'static str; MAX_LENGTH],
    pub pointed: bool,
    pub remark: Option<String>,
    pub editable: bool,
    /// Whether this is the row to keep in view.
    pub followed: bool,
    pub test_id: &'static str,
}

#[component]
pub fn HistoryRow(Props { ui, look }: &Props) -> Html {
    let RowLook { row, number, length, thrower, .. } = look;
    let digits = match row.guess {
        Some(guess) => marked_tiles(guess, &|_, slot| look.marks[slot]),
        None => element("span", "code", (0..*length).map(|_| text("span", "", "•")).collect()),
    };
    let mut seen = vec![text("span", "number", &number.to_string()), digits];
    seen.extend(thrower.as_ref().filter(|_| look.shows_thrower).map(|name| text("span", "thrower", name)));
    seen.push(score_readout(ui, look.style, row.score, *length, look.short));

    let spoken = spoken_only(&(ui.t.spoken_row(thrower.as_deref(), *number, row) + "."));
    let remark = look.remark.as_ref().map(|remark| text("span", "remark", remark)).unwrap_or_default();
    let mut content = list(vec![seen_only("line", list(seen)), spoken, remark]);
    if look.editable {
        let correct = Msg::Referee(RefereeMsg::Correct(number - 1));
        content = with(ui.button_with("", content, correct), "title", &ui.t.with(ui.t.correct_row, number));
    }

    let class = match (look.pointed, row.score.wins(*length)) {
        (true, _) => "row pointed",
        (_, true) => "row solved",
        _ => "row",
    };
    let attributes = [
        ("data-guess", row.guess.map(|guess| guess.to_string())),
        ("data-strikes", Some(row.score.strikes.to_string())),
        ("data-balls", Some(row.score.balls.to_string())),
        ("data-seat", thrower.as_ref().map(|_| u8::from(row.seat).to_string())),
        ("data-follow", look.followed.then(String::new)),
    ];
    let present = attributes.iter().filter_map(|(name, value)| Some((*name, value.as_ref()?)));
    present.fold(named(look.test_id, element("li", class, content)), |item, (name, value)| {
        with(item, name, value)
    })
}
