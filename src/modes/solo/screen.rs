use yew::prelude::*;

use crate::components::{Board, BoardView, Look, NewGameButton, goal, hard_mode_switch};
use crate::i18n::Texts;
use crate::reducer::Sharing;
use crate::store::Settings;

pub struct SoloView {
    pub board: BoardView,
    /// The ending's main button, if that is not a new game.
    pub next: Option<Html>,
    /// If hard mode is offered.
    pub settings: Option<Settings>,
    pub sharing: Sharing,
}

pub fn solo(t: &Texts, SoloView { board, next, settings, sharing }: SoloView) -> Html {
    let intro =
        html! { <>{ goal(t, &board.goal) }{ settings.map(|settings| hard_mode_switch(t, &settings)) }</> };
    let ending_buttons = html! {
        <>
            { sharing.button.clone() }
            <NewGameButton label={t.board_new_game()} look={Look::main_if(next.is_none())} />
            { next }
        </>
    };
    html! { <Board view={board} {intro} {ending_buttons} {sharing} /> }
}
