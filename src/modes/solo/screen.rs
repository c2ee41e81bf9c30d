use yew::prelude::*;

use crate::components::{Board, BoardView, Look, NewGameButton, goal, hard_mode_switch};
use crate::i18n::Texts;
use crate::reducer::Sharing;
use crate::store::Settings;

/// With `settings`, hard mode is offered. `next` is the ending's main button, if that is not a new game.
pub fn solo(
    t: &Texts,
    board: BoardView,
    settings: Option<&Settings>,
    next: Option<Html>,
    sharing: Sharing,
) -> Html {
    let intro =
        html! { <>{ goal(t, &board.goal) }{ settings.map(|settings| hard_mode_switch(t, settings)) }</> };
    let ending_buttons = html! {
        <>
            { sharing.button.clone() }
            <NewGameButton label={t.board_new_game()} look={Look::main_if(next.is_none())} />
            { next }
        </>
    };
    html! { <Board view={board} {intro} {ending_buttons} {sharing} /> }
}
