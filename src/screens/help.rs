use baseball_rules::{Code, Rules, Score};
use yew::Html;

use super::View;
use crate::components::{
    lamp, marked_tiles,
    markup::{aside, element, group, heading, list, paragraph, text},
    score_readout,
};

pub(super) fn view(view: &View) -> Html {
    let t = view.t;
    let rules = view.current_rules();
    let topics = [(t.race, t.about_race), (t.duel, t.about_duel)]
        .into_iter()
        .chain(t.help_topics.into_iter().zip(t.help_texts));
    let mut body = vec![group("card", vec![lesson(view, rules)])];
    body.extend(topics.map(|(topic, words)| group("section", vec![heading(topic), paragraph(words)])));
    view.page(t.help, body)
}

/// The rules, taught with one example in the wording that is on screen.
pub(super) fn lesson(view: &View, rules: Rules) -> Html {
    let View { ui, t, .. } = view;
    let (length, style) = (rules.length(), view.style(rules));
    // Legal under every rule set, and at every length a strike and a ball.
    let [secret, guess] =
        [[3, 5, 6, 1, 2, 4], [3, 6, 4, 2, 5, 1]].map(|digits| Code::from_fn(length, |slot| digits[slot]));
    let match_in = |other: Code| {
        move |digit: u8, slot: usize| match other.digits().iter().position(|&found| found == digit) {
            Some(found) if found == slot => "strike",
            Some(_) => "ball",
            None => "",
        }
    };
    let example = vec![
        text("span", "", t.example_secret),
        marked_tiles(secret, &match_in(guess)),
        text("span", "", t.example_guess),
        marked_tiles(guess, &match_in(secret)),
        score_readout(ui, style, Score::judge(secret, guess), length, false),
    ];
    let meaning = |class, words: &str| element("li", "", list(vec![lamp(class), words.to_owned().into()]));
    let key = vec![
        meaning("lamp strike", t.explain_strike),
        meaning("lamp ball", t.explain_ball),
        meaning("lamp miss", &t.explain_out(style, length)),
    ];
    let parts = vec![
        heading(&t.with(t.goal, &length)),
        group("example", example),
        element("ul", "legend", list(key)),
        t.explain_style(style).map(|words| aside(&words)).unwrap_or_default(),
    ];
    group("lesson", parts)
}
