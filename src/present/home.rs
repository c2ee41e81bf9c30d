//! The home screen and the versus flow, laid out from what each mode offers.

use super::{Scene, parts};
use crate::{
    modes::{Address, Offer, OpenBoard, Section, Who},
    route::{Page, Route},
    store::Board,
    table::{Table, Task},
    view::{Block, HomeView, Icon, LinkTile, PageBody, PageView},
};

fn tiles_in(offers: &[Offer], section: &Section) -> Vec<LinkTile> {
    offers.iter().filter(|offer| offer.section == *section).map(|offer| offer.tile.clone()).collect()
}

pub fn page(scene: &Scene) -> PageView {
    let (t, offers) = (scene.t, Address::offers(scene));
    let today = tiles_in(&offers, &Section::Today);
    let running = tiles_in(&offers, &Section::Unfinished);
    let versus =
        LinkTile::new(Icon::People, t.versus, t.versus_about, Route::Versus(String::new())).id("versus");
    let help = LinkTile::new(Icon::Help, t.help, t.help_about, Page::Help);
    let records = LinkTile::new(Icon::Trophy, t.records, t.records_about, Page::Records);
    let sections = [
        (t.unfinished, [running.clone(), unfinished(scene, &[today.clone(), running].concat())].concat()),
        (t.circles, tiles_in(&offers, &Section::Circles)),
        (t.section_play, tiles_in(&offers, &Section::Play)),
        (t.rival, tiles_in(&offers, &Section::League)),
        (t.section_friends, [vec![versus], tiles_in(&offers, &Section::Friends)].concat()),
        (t.section_train, [tiles_in(&offers, &Section::Train), vec![help]].concat()),
        (t.section_tools, tiles_in(&offers, &Section::Tools)),
        (t.records, vec![records]),
    ];
    let sections = sections.into_iter().filter(|(_, tiles)| !tiles.is_empty()).collect();
    PageView {
        title: t.title.into(),
        body: PageBody::Home(HomeView { today, sections, footer: vec![parts::offline_state(scene)] }),
    }
}

/// Asks who to play against, and once `who` names someone, how.
pub fn versus(scene: &Scene, who: &str) -> PageView {
    let (t, offers) = (scene.t, Address::offers(scene));
    let opponent =
        |offer: &Offer| if let Section::Versus(who) = &offer.section { Some(who.clone()) } else { None };
    let mut opponents: Vec<Who> = offers.iter().filter_map(opponent).collect();
    opponents.dedup();
    let (title, question, tiles) = match opponents.iter().find(|known| known.id == who) {
        Some(who) => (who.name, t.ask_how, tiles_in(&offers, &Section::Versus(who.clone()))),
        None => {
            let tile = |who: &Who| LinkTile::new(who.icon, who.name, who.about, Route::Versus(who.id.into()));
            (t.versus, t.ask_who, opponents.iter().map(tile).collect())
        }
    };
    PageView::of_blocks(title, vec![Block::Heading(question.into()), Block::Links(tiles)])
}

/// Every game that has been begun and not ended, newest first, unless `shown` has it already.
fn unfinished(scene: &Scene, shown: &[LinkTile]) -> Vec<LinkTile> {
    let mut boards: Vec<&Board> = scene.world.store.boards().filter(|board| !board.recorded).collect();
    boards.sort_by_key(|board| std::cmp::Reverse(board.began.map(|start| start.at)));
    let tile = |board: &Board| {
        let play = OpenBoard::of(board)?.play;
        let (address, table) = (play.address(), play.table(scene.world)?);
        let is_begun = !board.is_untouched() || !table.card.rows.is_empty() || address.setup().room.is_some();
        let (title, (detail, is_mine)) = (address.title(scene.t), progress(scene, &table));
        let name = format!(
            "{} · {}",
            title.name,
            if title.detail.is_empty() { scene.t.rules_name(table.card.rules) } else { &title.detail }
        );
        let tile = LinkTile::new(Icon::Play, &name, &detail, Route::Game(address)).id("unfinished");
        (is_begun && table.task != Task::Over)
            .then(|| LinkTile { tag: is_mine.then(|| scene.t.your_turn.into()), ..tile })
    };
    boards
        .into_iter()
        .filter_map(tile)
        .filter(|tile| shown.iter().all(|other| other.href != tile.href))
        .collect()
}

/// How a game stands, and whether it waits for this player and not another.
fn progress(Scene { t, .. }: &Scene, table: &Table) -> (String, bool) {
    let (card, other) = (&table.card, &table.names[table.owner.other()]);
    let mut words = Vec::from_iter(card.rules.preset().is_none().then(|| t.rules_in_full(card.rules)));
    let is_mine =
        table.task == Task::Choose || table.task == Task::Guess && card.check_turn(table.seat).is_ok();
    words.push(match table.task {
        _ if !table.has_two_seats() && card.rows.is_empty() => t.in_progress.into(),
        _ if !table.has_two_seats() => t.with(t.thrown_so_far, &card.rows.len()),
        _ if table.is_shared => t.with(t.turn_of, &table.names[table.seat]),
        Task::Wait => t.waiting_for_friend.into(),
        _ if is_mine => t.with(t.against, other),
        _ => t.with(t.turn_of, other),
    });
    (words.join(" · "), is_mine && table.has_two_seats() && !table.is_shared)
}
