use yew::Html;

use super::{
    Ui,
    markup::{group, named, text, with},
};
use crate::reducer::{Msg, RefereeMsg};

/// The referee's two rows of keys, with the counts picked so far.
pub fn score_pad(ui: &Ui, length: usize, strikes: Option<u8>, balls: Option<u8>) -> Html {
    let row = |id: &str, class, label, picked: Option<u8>, pick: fn(u8) -> RefereeMsg| {
        let key = |count: u8| {
            let choice = (count.to_string(), picked == Some(count), Msg::Referee(pick(count)));
            named(&format!("{id}-{count}"), ui.toggle("key", choice))
        };
        let keys = with(
            with(group("actions", (0..=length as u8).map(key).collect()), "role", "group"),
            "aria-label",
            label,
        );
        group(class, vec![text("span", "", label), keys])
    };
    group(
        "pad",
        vec![
            row("strikes", "score-keys strikes", ui.t.strike_label, strikes, RefereeMsg::Strikes),
            row("balls", "score-keys balls", ui.t.ball_label, balls, RefereeMsg::Balls),
        ],
    )
}
