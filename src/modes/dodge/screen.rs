use baseball_rules::Rules;
use yew::prelude::*;

use crate::components::{Board, BoardView};
use crate::i18n::Texts;

/// `promise` says how well he dodges under these rules.
pub fn dodge(t: &Texts, board: BoardView, rules: Rules, promise: String) -> Html {
    let intro = html! {
        <>
            <h2>{ t.batter(None).name }</h2>
            <p>{ t.batter(None).about }</p>
            <p>{ promise }</p>
            <p class="aside">{ t.rules_in_full(rules) }</p>
        </>
    };
    html! { <Board view={board} {intro} /> }
}
