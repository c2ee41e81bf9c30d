//! Games at the same secret, side by side.

use baseball_rules::{
    Seat,
    challenge::{Attempt, Challenge},
};
use yew::{Html, html};

use super::View;
use crate::{
    components::{
        HistoryList, code_tiles,
        markup::{aside, group, heading, named, paragraph, text, when},
    },
    reducer::Msg,
    route::{Mode, Route},
};

/// What a link that was sent back opens.
pub(super) fn page(view: &View, challenge: &Challenge) -> Html {
    let View { model, ui, t, .. } = view;
    // In a group chat, a reply also reaches friends who have yet to play.
    if !model.screen.peeking && !model.store.knows_secret_of(challenge) {
        let unspoiled = Route::Challenge(Box::new(Challenge { reply: None, ..challenge.clone() }));
        let ways_on = vec![
            paragraph(t.spoiler),
            named("play-first", ui.main_link(t.play_first, &unspoiled)),
            named("show-result", ui.button(t.show_result, Msg::Peek(true))),
        ];
        return view.page(t.challenge, vec![group("card gate", ways_on)]);
    }
    let games = [(&challenge.sender, t.you, "row"), (&challenge.reply, t.friend, "friend-row")];
    let columns = games
        .iter()
        .filter_map(|&(attempt, name, row_id)| Some(column(view, attempt.as_ref()?, name, row_id)));
    let body = vec![
        aside(&t.rules_in_full(challenge.rules)),
        group("secret", vec![text("span", "", t.secret_was), code_tiles(challenge.secret)]),
        named("comparison", group("comparison", columns.collect())),
        ui.main_link(t.new_game, &Route::Play(Mode::Solo, challenge.rules)),
    ];
    view.page(t.challenge, body)
}

pub(super) fn column(view: &View, attempt: &Attempt, unnamed: &str, row_id: &'static str) -> Html {
    let card = attempt.game.card().clone();
    let title = vec![
        heading(&result(view, attempt, unnamed)),
        when(attempt.assisted, text("span", "tag", view.t.assisted)),
    ];
    let (style, names) = (view.style(card.rules), <[String; 2]>::default());
    group(
        "column",
        vec![
            group("column-title", title),
            html! { <HistoryList ui={view.ui.clone()} {card} {style} {names} {row_id} narrow=true /> },
        ],
    )
}

pub(super) fn result(view: &View, attempt: &Attempt, unnamed: &str) -> String {
    let (t, card) = (view.t, attempt.game.card());
    let result =
        if card.solved(Seat::First) { t.with(t.guess_count, &card.rows.len()) } else { t.not_found.into() };
    format!("{}: {result}", attempt.name.or(unnamed))
}
