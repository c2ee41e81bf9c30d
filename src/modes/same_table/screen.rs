use yew::prelude::*;

use crate::components::{Board, BoardView, Button, NewGameButton, QrCode, goal};
use crate::i18n::Texts;
use crate::reducer::{Delivery, Msg};
use crate::routes::Route;

/// `result` is the pitches and the time of a solve.
pub fn table(
    t: &Texts,
    board: BoardView,
    code: String,
    link: String,
    result: Option<[String; 2]>,
    next: Route,
) -> Html {
    let send = Msg::Send(Delivery::Share(format!("{}\n{link}", t.online_invite_text())), None);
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
    let ending_buttons = html! { <NewGameButton label={t.table_next()} action={next} /> };
    html! { <Board view={board} {strip} {intro} {ending_details} {ending_buttons} /> }
}
