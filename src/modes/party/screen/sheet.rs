use yew::prelude::*;

use crate::components::{Button, Choice, Look, MessagesView, PageFrame, Toggle, messages};
use crate::i18n::Texts;
use crate::modes::party::sheet::SheetMsg;
use crate::reducer::Msg;

/// `titles` are those of all the sheets, and `lines` the cells of the picked one, with its heading first.
pub fn sheet(
    t: &Texts,
    titles: &[String],
    picked: usize,
    lines: &[Vec<String>],
    news: &MessagesView,
) -> Html {
    let Some((heading, pupils)) = lines.split_first() else {
        return html! { <PageFrame title={t.class_sheet()}><p>{ t.class_no_sheet() }</p></PageFrame> };
    };
    html! {
        <PageFrame title={t.class_sheet()}>
            <div class="buttons">
                <Button id="print" label={t.puzzle_print()} action={Msg::Print} />
                <Button id="save-csv" label={t.class_save_csv()} look={Look::Main} action={Msg::own(SheetMsg::Save)} />
            </div>
            { messages(news) }
            <h2>{ &titles[picked] }</h2>
            <div class="card class-sheet" role="region" tabindex="0" aria-label={t.class_sheet()}>
                <table data-testid="class-sheet">
                    <thead><tr>for cell in heading { <th scope="col">{ cell }</th> }</tr></thead>
                    <tbody>for line in pupils { <tr>for cell in line { <td>{ cell }</td> }</tr> }</tbody>
                </table>
            </div>
            <div class="section unprinted">
                <p class="aside">{ t.class_sheet_stays() }</p>
                if titles.len() > 1 {
                    <Choice label={t.class_other_sheets()}>
                        for (place, title) in titles.iter().enumerate() {
                            <Toggle label={title.clone()} is_picked={place == picked} msg={Msg::own(SheetMsg::Pick(place))} />
                        }
                    </Choice>
                }
            </div>
        </PageFrame>
    }
}
