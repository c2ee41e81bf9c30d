//! A party for someone with no board: the lobby, a projector, or a late joiner's wait.

use baseball_room::party::{Action, Inning, Options, Phase, Stage, Ticket, View};
use baseball_rules::Seat;

use super::{PartyGame, act, board, scores};
use crate::{
    modes::{Address, doorway},
    present::{Scene, parts},
    route::Route,
    view::{Block, Choice, Control, Secret, Text, Tone},
};

pub fn blocks(party: &View, scene: &Scene) -> Vec<Block> {
    let (t, Some(options)) = (scene.t, party.options) else { return Vec::new() };
    let mut play = match &party.inning {
        Some(inning) => watching(party, inning, scene),
        None => {
            vec![Block::Heading(t.with(t.players_here, &party.standings.len())), scores::table(party, scene)]
        }
    };
    play.extend([board::reactions(t), board::leave(t, party).quiet().into()]);
    let next = board::next_step(party, scene);
    let news = doorway::line_trouble(scene).or_else(|| next.is_none().then(|| board::wait(party, t)));
    let mut side = vec![invite(party, options, scene)];
    side.extend(next.map(|next| next.main().into()));
    side.push(Block::Messages(scene.messages(news)));
    let mut rest = Vec::new();
    if party.inning.is_none() {
        side.push(Block::Field(scene.name_field(t.your_name, Seat::First)));
        rest.push(Block::aside(format!("{} {}", t.about_party, t.party_points)));
        if party.is_host {
            rest.splice(0..0, choices(options, scene));
            rest.push(doorway::relay_choice(scene));
        } else {
            rest.push(Block::aside(t.fill(
                t.party_terms,
                &[&t.rules_in_full(options.rules), &options.innings, &options.minutes],
            )));
            rest.push(Block::Scoreboard(parts::lesson(scene, options.rules)));
        }
    }
    let mut cards = vec![Block::Gate(side), Block::Scoreboard(play)];
    if party.inning.is_some() {
        cards.reverse();
    }
    if !rest.is_empty() {
        // A host has choices to make before the first inning, and a guest only waits.
        cards.insert(if party.is_host { 1 } else { 2 }, Block::Card(rest));
    }
    vec![Block::Stage(cards)]
}

fn invite(party: &View, options: Options, scene: &Scene) -> Block {
    let t = scene.t;
    let ticket = Ticket {
        code: party.code.clone(),
        relays: scene.world.room.around.relays.clone(),
        caption: Some((party.host_name.clone(), options.rules)),
    };
    let words = t.with(t.party_invite_text, &party.code);
    let button = scene.share_link(t.send_invite, &words, &PartyGame::Guest(ticket).into()).id("invite");
    let door = scene.world.link_to(&PartyGame::Door.into());
    let beside = vec![
        Text { tone: Tone::Display, ..Text::plain(party.code.to_string()) }.id("party-code").into(),
        // A zero-width space lets the line break at a slash.
        Block::aside(door.split("//").last().unwrap_or_default().replace('/', "/\u{200b}")),
        button.clone().into(),
    ];
    Block::Invite(button.value.unwrap_or_default(), beside)
}

fn choices(options: Options, Scene { t, .. }: &Scene) -> Vec<Block> {
    let option = |label: String, new: Options| (label, new == options, act(Action::Configure(new)));
    let picker = Route::Picker(Address::PartyGame(PartyGame::Host(options.rules)));
    let role = |label: &str, host_plays| option(label.into(), Options { host_plays, ..options });
    vec![
        Control::new(format!("{}: {}", t.rule_set, t.rules_label(options.rules)), picker).id("rules").into(),
        Choice::new(
            t.innings,
            Options::INNINGS.map(|innings| option(innings.to_string(), Options { innings, ..options })),
        )
        .into(),
        Choice::new(
            t.time_limit,
            Options::MINUTES
                .map(|minutes| option(t.with(t.minutes, &minutes), Options { minutes, ..options })),
        )
        .into(),
        Choice::new(t.this_screen, [role(t.host_plays, true), role(t.projector, false)]).into(),
    ]
}

fn watching(party: &View, inning: &Inning, scene: &Scene) -> Vec<Block> {
    let t = scene.t;
    if party.is_over() {
        return [vec![Block::Heading(scores::champion(party, t))], scores::finale(party, scene)].concat();
    }
    let mut blocks = vec![Block::Heading(scores::progress(t, party))];
    if let Phase::Countdown { seconds } = inning.phase {
        blocks.push(board::countdown(seconds));
    }
    blocks.extend(inning.secret.map(|secret| Block::Secret(Secret::new(t.secret_was, secret))));
    blocks.extend((party.stage == Stage::Inside).then(|| scores::table(party, scene)));
    blocks
}
