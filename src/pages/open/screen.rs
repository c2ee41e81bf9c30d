use yew::prelude::*;

use super::Open;
use crate::{
    components::{Form, MessagesView, PageFrame, messages},
    i18n::Texts,
    reducer::Msg,
    store::MAX_IMPORT_BYTES,
};

pub fn open(t: &Texts, typed: &str, refusal: &MessagesView) -> Html {
    html! {
        <PageFrame title={t.open.name}>
            <div class="card gate">
                <p class="aside">{ t.open.about }</p>
                <Form label={t.open.field} initial={typed.to_owned()} most={MAX_IMPORT_BYTES as usize + 1} field_id="open-link" takes_lines=true
                    button={t.open.open} button_id="open" is_main=true submit={|text| Msg::own(Open(text))} />
                { messages(refusal) }
            </div>
        </PageFrame>
    }
}
