use baseball_rules::{Name, Seat};
use yew::prelude::*;

use crate::components::{Board, BoardView, Button, Icon, Look, NameField, NewGameButton};
use crate::i18n::Texts;
use crate::modes::common::screen::{ContestIntro, contest_intro};
use crate::reducer::{Confirmation, Msg};
use crate::routes::Route;

pub struct OneDeviceView {
    pub board: BoardView,
    pub intro: ContestIntro,
    pub names: [Name; 2],
    /// One secret has been typed, and the other has not.
    pub can_start_over: bool,
    /// Of each player who has thrown, by name.
    pub reviews: Vec<(String, Route)>,
}

pub fn one_device(t: &Texts, view: OneDeviceView) -> Html {
    let names = html! {
        for seat in Seat::BOTH { <NameField label={t.player_in(seat)} name={view.names[seat].clone()} {seat} /> }
    };
    let tools = html! {
        if view.can_start_over {
            <Button id="start-over" label={t.versus_start_over()} look={Look::Captioned(Icon::RESTART)} shortcut="N"
                action={Confirmation::new(t.versus_ask_start_over_duel(), t.versus_start_over(), Msg::NewGame)} />
        }
    };
    let ending_buttons = html! {
        <>
            for (name, review) in view.reviews { <Button id="open-review" label={t.ending_review_of(name)} action={review} /> }
            <NewGameButton label={t.ending_rematch()} />
        </>
    };
    html! { <Board view={view.board} intro={contest_intro(t, view.intro, names)} {tools} {ending_buttons} /> }
}
