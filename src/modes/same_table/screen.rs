use yew::prelude::*;

use crate::components::{Board, BoardView, Button, Look, QrCode, goal};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes::Route;

pub struct TableView {
    pub board: BoardView,
    pub code: String,

    pub link: String,
    pub send: Msg,
    /// The pitches and the time of a solve.
    pub result: Option<[String; 2]>,
    pub next: Route,
}

pub fn table(t: &Texts, TableView { board, code, link, send, result, next }: TableView) -> Html {
    let code = html! { <b translate="no" data-testid="table-code" data-value={code.clone()}>{ code }</b> };
    let has_begun = !board.history.rows.is_empty() || board.ending.is_some();
    let strip = has_begun
        .then(|| html! { <p class="aside table-code">{ t.table_code() }{ " " }{ code.clone() }</p> });
    let intro = html! {
        if !has_begun {
            <div class="invite table-invite">
                <QrCode link={link.clone()} />
                <div class="section stacked">
                    <p class="display">{ code }</p>
                    <Button id="invite" label={t.room_send_invite()} value={link} action={send} />
                </div>
            </div>
            <p class="aside">{ t.table_how() }</p>
            { goal(t, &board.goal) }
        }
    };
    let ending_details = html! {
        if let Some([pitches, time]) = result {
            <p class="held-up" data-testid="table-result"><span>{ pitches }</span>{ " " }<span>{ time }</span></p>
            <details class="spoiler"><summary data-testid="show-digits">{ t.table_show_digits() }</summary></details>
        }
    };
    let ending_buttons = html! { <Button id="new-game" label={t.table_next()} look={Look::Main} shortcut="N" action={next} /> };
    html! { <Board view={board} {strip} {intro} {ending_details} {ending_buttons} /> }
}
