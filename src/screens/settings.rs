use baseball_rules::{Score, Seat};
use yew::Html;

use super::View;
use crate::{
    components::markup::{aside, group},
    i18n::ScoreStyle,
    store::{Language, Theme, Wording},
};

pub(super) fn view(view: &View) -> Html {
    let View { ui, t, settings, .. } = view;
    let language = |label: &str, value| {
        (label.into(), settings.language == value, view.setting(&|new| new.language = value))
    };
    let theme =
        |label: &str, value| (label.into(), settings.theme == value, view.setting(&|new| new.theme = value));
    let wording = |value: Option<Wording>| {
        let sample = |style, strikes, balls| t.score(ScoreStyle::Chosen(style), Score { strikes, balls }, 4);
        let label = value.map_or(t.own_wording.into(), |style| match style {
            Wording::Ab | Wording::BullsAndCows => sample(style, 1, 2),
            _ => format!("{} / {}", sample(style, 1, 2), sample(style, 0, 0)),
        });
        (label, settings.wording == value, view.setting(&|new| new.wording = value))
    };

    let languages = vec![
        language(t.automatic, None),
        language("한국어", Some(Language::Korean)),
        language("English", Some(Language::English)),
    ];
    let themes = vec![
        theme(t.automatic, None),
        theme(t.themes[0], Some(Theme::Light)),
        theme(t.themes[1], Some(Theme::Dark)),
    ];
    let wordings = [None].into_iter().chain(Wording::ALL.map(Some)).map(wording).collect();
    let assist = ui.switch(t.assist, settings.assist, &|on| view.setting(&|new| new.assist = on));
    let body = vec![
        group("card", vec![ui.choice(t.language, languages), ui.choice(t.theme, themes)]),
        group("card stacked", vec![ui.choice(t.wording, wordings)]),
        group("card", vec![assist, aside(t.assist_about)]),
        group(
            "card",
            vec![
                view.name_field(t.your_name, Seat::First),
                view.name_field(&t.with(t.player, &2), Seat::Second),
            ],
        ),
    ];
    view.page(t.settings, body)
}
