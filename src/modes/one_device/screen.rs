use baseball_rules::{Name, Seat};
use yew::prelude::*;

use crate::components::{Board, BoardView, Button, Icon, Look, NameField, NewGameButton};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Msg};
use crate::routes::Route;

pub fn name_fields(t: &Texts, names: &[Name; 2]) -> Html {
    html! { for seat in Seat::BOTH { <NameField label={t.player_in(seat)} name={names[seat].clone()} {seat} /> } }
}

/// A duel `can_start_over` while only one secret has been typed. `reviews` are by each player's name.
pub fn one_device(
    t: &Texts,
    board: BoardView,
    intro: Html,
    can_start_over: bool,
    reviews: Vec<(&str, Route)>,
) -> Html {
    let start_over = Confirmation::new(t.versus_ask_start_over_duel(), t.versus_start_over(), Msg::NewGame);
    let tools = html! {
        if can_start_over {
            <Button id="start-over" label={start_over.yes} look={Look::Captioned(Icon::RESTART)} shortcut="N" action={start_over.clone()} />
        }
    };
    let ending_buttons = html! {
        <>
            for (name, review) in reviews { <Button id="open-review" label={t.ending_review_of(name)} action={review} /> }
            <NewGameButton label={t.ending_rematch()} />
        </>
    };
    html! { <Board view={board} {intro} {tools} {ending_buttons} /> }
}
