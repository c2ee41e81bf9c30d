use yew::prelude::*;

use crate::components::{Board, BoardView, NewGameButton};
use crate::i18n::Texts;
use crate::routes::Route;

pub fn retry(t: &Texts, board: BoardView, solo: Route) -> Html {
    html! { <Board view={board} ending_buttons={html! { <NewGameButton label={t.board_new_game()} action={solo} /> }} /> }
}
