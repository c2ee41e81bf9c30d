//! What a challenge opens when there is nothing to play: a reply, or one's own challenge.

use baseball_rules::{challenge::Attempt, circle::Subject};

use super::{Challenge, is_own, played};
use crate::{
    i18n::Texts,
    message::Msg,
    modes::circles,
    present::{Parcel, Scene},
    route::Route,
    view::{Block, Column, Control, PageView, RowLayout, Secret},
};

pub fn page(challenge: &Challenge, scene: &Scene) -> PageView {
    let (t, link, store) = (scene.t, &challenge.0, &scene.world.store);
    let subject = Subject::Challenge(challenge.with_reply(None).0);
    let table = Some(circles::table_blocks(scene, &subject))
        .filter(|blocks| !blocks.is_empty())
        .map(Block::Scoreboard);
    let (is_own, played) = (is_own(link, store), played(challenge, store));
    // In a group chat, a reply also reaches friends who have yet to play.
    if !scene.screen.shows_spoiler && !is_own && played.is_none() {
        let ways_on = vec![
            Block::text(t.spoiler),
            Control::new(t.play_first, Route::from(challenge.with_reply(None)))
                .main()
                .id("play-first")
                .into(),
            Control::new(t.show_result, Msg::ShowSpoiler).id("show-result").into(),
        ];
        return PageView::of_blocks(t.challenge, [Block::Card(ways_on)].into_iter().chain(table).collect());
    }

    let is_my_reply =
        |reply: &Attempt| played.as_ref().is_some_and(|record| record.card == *reply.game.card());
    let sender = link.sender.as_ref().map(|sender| (sender, is_own));
    let reply = link.reply.as_ref().map(|reply| (reply, is_my_reply(reply)));
    let mut blocks = Vec::from_iter(is_own.then(|| Block::Heading(t.your_challenge.into())));
    blocks.extend([
        Block::aside(t.rules_in_full(link.rules)),
        Block::Secret(Secret::new(t.secret_was, link.secret)),
    ]);
    blocks.extend(table);
    blocks.extend(columns(scene, sender, reply));
    if is_own {
        let parcel = Parcel::new(
            t.send_again,
            "challenge",
            format!("⚾ {}", t.challenge_text),
            challenge.with_reply(None).into(),
        );
        blocks.push(Block::Section(circles::address_parcel(scene, subject, parcel).blocks(scene)));
    }
    let alone = challenge.play_alone(t);
    blocks.push(if is_own { alone } else { alone.main() }.into());
    PageView::of_blocks(t.challenge, blocks)
}

/// The sender's game and the reply, each with whether it is this player's, whose own stands first.
pub fn columns(
    scene: &Scene,
    sender: Option<(&Attempt, bool)>,
    reply: Option<(&Attempt, bool)>,
) -> Option<Block> {
    let t = scene.t;
    let sender =
        sender.filter(|(sender, _)| !sender.game.card().rows.is_empty()).map(|game| (game, t.sender));
    let mut games: Vec<_> = [sender, reply.map(|game| (game, t.friend))].into_iter().flatten().collect();
    games.sort_by_key(|&((_, is_mine), _)| !is_mine);
    let column = |(place, ((attempt, is_mine), unnamed)): (usize, ((&Attempt, bool), &str))| {
        let mut history = scene.history(attempt.game.card(), &Default::default(), RowLayout::Narrow);
        history.row_id = if place == 0 { "row" } else { "friend-row" };
        let name = if is_mine { t.you } else { attempt.name.or(unnamed) };
        Column {
            title: t.result_of(name, attempt.game.card()),
            tag: attempt.assisted.then_some(t.assisted),
            history,
        }
    };
    (!games.is_empty()).then(|| Block::Comparison(games.into_iter().enumerate().map(column).collect()))
}

/// Who sent it, and how they did if they played it.
pub fn introduction(t: &Texts, sender: Option<&Attempt>) -> String {
    match sender {
        Some(Attempt { name, assisted, game }) if !game.card().rows.is_empty() => {
            let result = t.result_of(name.or(t.friend), game.card());
            if *assisted { format!("{result} ({})", t.assisted) } else { result }
        }
        _ => t.with(t.challenged_by, &sender.map_or(t.friend, |sender| sender.name.or(t.friend))),
    }
}
