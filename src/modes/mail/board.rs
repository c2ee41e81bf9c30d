//! What each stage of a duel by link shows.

use baseball_rules::{
    Preset, Seat, Series,
    link_duel::{LinkDuel, Stage},
};

use super::{Mail, Side};
use crate::{
    i18n::Texts,
    message::Msg,
    present::{BoardScene, Parcel, Scene},
    route::Route,
    view::{Block, BoardView, Column, Confirmation, Control, Icon, LinkTile, PageView, Panel, RowLayout},
};

fn name(t: &Texts, duel: &LinkDuel, seat: Seat) -> String {
    duel.players[seat].map_or(t.friend.into(), |id| t.name_of(&duel.names[seat], id))
}

pub fn friend(t: &Texts, side: &Side) -> String {
    name(t, &side.duel, side.seat.other())
}

fn due(duel: &LinkDuel) -> Option<Seat> {
    if let Stage::Setting(seat) | Stage::Hunting(seat) = duel.stage() { Some(seat) } else { None }
}

pub fn tile(Scene { t, .. }: &Scene, side: &Side) -> Option<LinkTile> {
    let is_mine = due(&side.duel)? == side.seat;
    let detail = t.with(if is_mine { t.against } else { t.waiting_for }, &friend(t, side));
    let title = format!("{} · {}", t.mail, t.rules_name(side.duel.rules));
    let tile = LinkTile::new(Icon::Swap, &title, &detail, side.place()).id("unfinished");
    Some(LinkTile { tag: is_mine.then(|| t.your_turn.into()), ..tile })
}

fn parcel(scene: &Scene, side: &Side, label: &'static str, words: &str) -> Parcel {
    let mut duel = side.duel.clone();
    duel.names[side.seat] = scene.own_name();
    Parcel::new(label, "send-link", format!("⚾ {words}"), Mail::Link(Box::new(duel)).into())
}

pub fn dress(side @ Side { duel, seat, .. }: &Side, scene: &BoardScene, view: &mut BoardView) {
    let (t, friend) = (scene.t, friend(scene.t, side));
    let result = |seat: Seat, name: &str| {
        Some(t.result_of(name, duel.hunt(seat).filter(|game| game.card().is_over())?.card()))
    };
    let (mine, theirs) = (result(*seat, t.you), result(seat.other(), &friend));
    let series = (duel.series != Series::default()).then(|| {
        Block::text(
            t.fill(t.series_against, &[&duel.series.wins[*seat], &duel.series.wins[seat.other()], &friend]),
        )
    });
    view.title.detail = t.rules_name(duel.rules).into();
    view.intro.extend(series.clone());
    match duel.stage() {
        Stage::Over => end(side, scene, view),
        Stage::Hunting(due) if due == *seat => {
            view.prompt = theirs.or(Some(t.with(t.challenged_by, &friend)))
        }
        Stage::Setting(due) if due == *seat => {
            view.intro = vec![
                Block::Heading(t.mail.into()),
                Block::text(t.about_mail),
                Block::aside(t.rules_in_full(duel.rules)),
            ];
            view.intro.extend(series);
            view.prompt = mine
                .map(|mine| format!("{mine} · {}", t.with(t.set_one_back, &friend)))
                .or(view.prompt.take());
        }
        Stage::Hunting(_) | Stage::Setting(_) => {
            let name = scene.own_name();
            let words = match result(*seat, name.as_str()) {
                Some(result) => t.with(t.mail_reply_text, &result),
                None => t.with(t.mail_text, &name),
            };
            let mut blocks = parcel(scene, side, t.send_link, &words).blocks(scene);
            blocks.retain(|block| !matches!(block, Block::Messages(_)));
            view.cover = blocks.extract_if(.., |block| matches!(block, Block::Qr(_))).collect();
            view.intro = vec![Block::Heading(t.challenge_ready.into()), Block::text(t.about_mail)];
            view.intro.extend(series);
            view.prompt = Some(t.with(t.send_and_wait, &friend));
            view.panel = Panel::Blocks("waiting-for-link", blocks);
            let discard = Confirmation::new(t.ask_discard_duel, t.discard, Msg::Discard);
            view.tools.insert(1, Control::new(t.discard, discard).icon(Icon::Door).id("discard"));
        }
    }
}

fn end(side @ Side { duel, seat, .. }: &Side, scene: &BoardScene, view: &mut BoardView) {
    let t = scene.t;
    view.cover = replay(scene, duel, Some(*seat));
    view.caption = None;
    let Some(ending) = &mut view.ending else { return };
    let rematch = Side { duel: duel.rematch(*seat), seat: Seat::First, moved: scene.world.clock.today };
    ending.next.action = match rematch.kept(scene.world) {
        Some(_) => Route::from(rematch.place()).into(),
        None => Msg::Start(Box::new(rematch.play())).into(),
    };
    let results = Seat::BOTH.map(|one| {
        let name = if one == *seat { scene.own_name().to_string() } else { friend(t, side) };
        duel.hunt(one).map(|game| t.result_of(&name, game.card())).unwrap_or_default()
    });
    let parcel = parcel(scene, side, t.send_result, &format!("{} · {}", t.mail, results.join(" · ")));
    // The friend has yet to learn how it ended.
    if *seat == Seat::First { parcel.lead(scene, view) } else { parcel.offer(scene, view) }
}

/// Both games side by side, in the order of the names above them. While they are replayed, each second adds a row to each.
fn replay(scene: &Scene, duel: &LinkDuel, own: Option<Seat>) -> Vec<Block> {
    let t = scene.t;
    let shown = scene
        .screen
        .replay_began
        .map(|began| 1 + (scene.world.clock.now.saturating_sub(began) / 1000) as usize);
    let column = |seat: Seat| {
        let card = duel.hunt(seat)?.card();
        let mut history = scene.history(card, &Default::default(), RowLayout::Narrow);
        history.row_id = if seat == own.unwrap_or_default() { "row" } else { "friend-row" };
        history.rows.truncate(shown.unwrap_or(usize::MAX));
        history.rows.iter_mut().for_each(|row| row.is_fresh = shown.is_some());
        let name = if Some(seat) == own { t.you.into() } else { name(t, duel, seat) };
        let title = if history.rows.len() < card.rows.len() { name } else { t.result_of(&name, card) };
        Some(Column { title, tag: None, history })
    };
    let columns = Seat::BOTH.into_iter().filter_map(column).collect();
    vec![Block::Comparison(columns), Control::new(t.replay, Msg::Replay).quiet().id("replay").into()]
}

/// For a duel between two others, or one that is no longer kept.
pub fn page(scene: &Scene, duel: Option<&LinkDuel>) -> PageView {
    let t = scene.t;
    let own = Control::new(
        t.start_own_duel,
        Route::from(Mail::New(duel.map_or(Preset::Classic.rules(), |duel| duel.rules))),
    );
    let mut blocks =
        Vec::from_iter(duel.map(|duel| Block::Versus(Seat::BOTH.map(|seat| name(t, duel, seat)))));
    match duel.map(|duel| (duel, due(duel))) {
        None => blocks.push(Block::problem(t.duel_is_gone)),
        Some((duel, None)) => blocks.extend(replay(scene, duel, None)),
        Some((duel, Some(seat))) => {
            let (name, side) =
                (name(t, duel, seat), Side { duel: duel.clone(), seat, moved: scene.world.clock.today });
            blocks.push(Block::text(t.with(t.link_is_for, &name)));
            blocks.push(
                Control::new(t.with(t.i_am, &name), Msg::Start(Box::new(side.play()))).id("claim").into(),
            );
        }
    }
    PageView::of_blocks(t.mail, vec![Block::Scoreboard(blocks), own.main().into()])
}
