use yew::prelude::*;

use crate::components::{Button, Choice, Look, MessagesView, PageFrame, Toggle, messages};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::sharing::{Audience, ShareView, copy_button, name_field, picture, qr_code, send_button};

pub fn share(t: &Texts, view: &ShareView, news: &MessagesView) -> Html {
    html! {
        <PageFrame title={t.app_share()}>
            <div class="card sharing" data-testid="sharing">
                { view.picture.as_ref().map(picture) }
                { name_field(t, view) }
                if !view.destinations.is_empty() {
                    <Choice id="destinations" label={t.sharing_send_to()}>
                        for (name, circle) in view.destinations.clone() {
                            <Toggle label={name} is_picked={view.destination == Some(circle)} msg={Msg::own(Audience::Circle(circle))} />
                        }
                        <Toggle id="no-circle" label={t.sharing_no_circle()} is_picked={view.destination.is_none()} msg={Msg::own(Audience::NoCircle)} />
                    </Choice>
                }
                if view.destination.is_some() { <p class="aside">{ t.sharing_opener_joins() }</p> }
                { send_button(view, Look::Main) }
                { messages(news) }
                <div class="buttons">
                    if let (Some(_), Some(action)) = (&view.picture, view.send_picture.clone()) {
                        <Button id="share-picture" label={t.sharing_send_picture()} {action} />
                    } else if view.picture.is_some() {
                        <p class="aside">{ t.sharing_take_a_screenshot() }</p>
                    }
                    { copy_button(t, view) }
                </div>
                { qr_code(view) }
            </div>
        </PageFrame>
    }
}
