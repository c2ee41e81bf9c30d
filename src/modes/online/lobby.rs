//! What the host sees in place of the rows, until a guest joins.

use baseball_room::{
    Caption, Invitation,
    protocol::{Action, Options, Round, Setup, View},
};
use baseball_rules::{Format, Preset, Seat};

use super::{Online, act};
use crate::{
    modes::doorway,
    present::{Scene, parts},
    view::{Block, Control},
};

pub fn blocks(room: &View, round: &Round, scene: &Scene) -> Vec<Block> {
    let (t, rules, format) = (scene.t, round.card.rules, round.card.format);
    let button = invite_button(scene, room, round);
    let link = button.value.clone().unwrap_or_default();
    let invite = vec![
        Block::Heading(t.invite_title.into()),
        button.into(),
        Block::Field(scene.name_field(t.your_name, Seat::First)),
    ];
    let options =
        Options { tries: rules.tries(), take_turns: format == Format::Race, hide_digits: round.hide_digits };
    let set = |options| act(Action::Configure(options));

    let mut blocks = vec![Block::Invite(link, invite)];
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
    blocks.extend([Block::aside(t.about(format)), doorway::relay_choice(scene)]);
    blocks
}

pub fn invite_button(scene: &Scene, room: &View, round: &Round) -> Control {
    let setup = Setup { rules: round.card.rules, format: round.card.format };
    let caption = Caption { host: round.names[Seat::First].clone(), setup };
    let token = Invitation::captioned(&room.invite, &caption).unwrap_or_default();
    scene
        .share_link(scene.t.send_invite, scene.t.invite_text, &Online::Guest(token).into())
        .main()
        .id("invite")
}
