use yew::prelude::*;

use crate::{
    components::{Board, BoardView, NewGameButton, SharingSlots, goal, hard_mode_switch},
    i18n::FirstTexts,
    store::Settings,
};

pub struct SoloView {
    pub board: BoardView,
    /// If hard mode is offered.
    pub settings: Option<Settings>,
    pub sharing: SharingSlots,
}

pub fn solo(t: &FirstTexts, SoloView { board, settings, sharing }: SoloView) -> Html {
    let intro =
        html! { <>{ goal(t, &board.goal) }{ settings.map(|settings| hard_mode_switch(t, &settings)) }</> };
    let ending_buttons = html! { <>{ sharing.button.clone() }<NewGameButton label={t.board.new_game} /></> };
    html! { <Board view={board} {intro} {ending_buttons} {sharing} /> }
}
