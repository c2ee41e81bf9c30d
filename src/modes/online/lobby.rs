//! What the host sees in place of the rows, until a guest joins.

use baseball_room::{
    Relay,
    protocol::{Action, Options, Round, View},
};
use baseball_rules::{Format, Preset, Seat};

use super::{Online, act};
use crate::{
    message::{Msg, RoomMsg, TextTarget},
    present::{Scene, parts},
    view::{Block, Control, Field},
};

pub fn blocks(room: &View, round: &Round, scene: &Scene) -> Vec<Block> {
    let (t, rules, format) = (scene.t, round.card.rules, round.card.format);
    let invite = vec![
        Block::Heading(t.invite_title.into()),
        invite_button(scene, room).into(),
        scene.name_field(t.your_name, Seat::First),
    ];
    let options =
        Options { tries: rules.tries(), take_turns: format == Format::Race, hide_digits: round.hide_digits };
    let set = |options| act(Action::Configure(options));

    let mut blocks = vec![Block::Invite(scene.world.room.qr.clone(), invite)];
    if rules == Preset::Showdown.rules() {
        blocks.push(parts::showdown_advice(t, |fairer| {
            set(Options { tries: fairer.tries(), ..options }).into()
        }));
    }
    blocks.push(parts::tries_stepper(t, rules, |tries| set(Options { tries, ..options })));
    if format != Format::Duel {
        blocks.extend([
            parts::switch(t, t.take_turns, options.take_turns, |take_turns| {
                set(Options { take_turns, ..options })
            }),
            parts::switch(t, t.hide_digits, options.hide_digits, |hide_digits| {
                set(Options { hide_digits, ..options })
            }),
        ]);
    }
    blocks.extend([Block::aside(t.about(format)), relay_choice(room, scene)]);
    blocks
}

pub fn invite_button(scene: &Scene, room: &View) -> Control {
    let route = Online::Guest(room.invite.clone()).into();
    scene.share_link(scene.t.send_invite, scene.t.invite_text, &route).main().id("invite")
}

pub fn relay_form(scene: &Scene) -> Block {
    let t = scene.t;
    let remembered = scene.settings.relay.as_ref().map(Relay::url).unwrap_or_default();
    let typed = scene.screen.relay_text.as_deref().unwrap_or(remembered).to_owned();
    let field = Field::new(t.relay_address, remembered, Relay::MAX_BYTES, TextTarget::RelayAddress);
    Block::Form(field, Control::new(t.use_relay, Msg::Room(RoomMsg::UseRelay(typed))).id("use-relay"))
}

fn relay_choice(room: &View, scene: &Scene) -> Block {
    let t = scene.t;
    let mut blocks = vec![Block::aside(t.new_link), relay_form(scene)];
    let site_has_relay = scene.world.room.relays.as_ref().is_some_and(|relays| !relays.is_empty());
    if site_has_relay && scene.settings.relay.is_some() {
        blocks.push(Control::new(t.use_site_relay, Msg::Room(RoomMsg::UseRelay(String::new()))).into());
    }
    Block::Folded(format!("{}: {}", t.relay_address, room.relay.name()), blocks)
}
