use yew::prelude::*;

use super::Open;
use crate::components::{Form, MessagesView, PageFrame, messages};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::store::MAX_IMPORT_BYTES;

pub fn open(t: &Texts, typed: &str, refusal: &MessagesView) -> Html {
    html! {
        <PageFrame title={t.open_name()}>
            <div class="card gate">
                <p class="aside">{ t.open_about() }</p>
                <Form label={t.open_field()} initial={typed.to_owned()} most={MAX_IMPORT_BYTES as usize + 1} field_id="open-link" takes_lines=true
                    button={t.open_open()} button_id="open" is_main=true submit={|text| Msg::own(Open(text))} />
                { messages(refusal) }
            </div>
        </PageFrame>
    }
}
