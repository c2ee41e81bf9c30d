use yew::prelude::*;

use crate::{
    components::{Board, BoardView, NewGameButton},
    i18n::Texts,
    reducer::Route,
};

pub fn retry(t: &Texts, board: BoardView, solo: Route) -> Html {
    html! { <Board view={board} ending_buttons={html! { <NewGameButton label={t.board.new_game} action={solo} /> }} /> }
}
