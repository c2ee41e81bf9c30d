//! A circle's own page, and the list of them.

use baseball_rules::{
    Date, Name, Preset,
    circle::{Circle, Fixture, Subject},
};

use super::{Circles, address_parcel, own, route_of, tables, with_own_results};
use crate::{
    message::{CircleEdit, Msg, TextTarget},
    present::{Parcel, Scene},
    store::Membership,
    view::{Block, Confirmation, Control, Field, Icon, LinkTile, PageView},
};

fn todays(scene: &Scene) -> Subject {
    Subject::Daily(Preset::Classic.rules(), scene.world.clock.today)
}

/// The circle with the player's results, and its game of the day: the latest daily, if that is today's or later.
fn with_day(scene: &Scene, circle: &Circle) -> (Circle, Subject) {
    let latest = circle.games.iter().filter(|game| game.subject.date() >= Some(scene.world.clock.today));
    let subject = latest
        .rev()
        .max_by_key(|game| game.results.len())
        .map_or_else(|| todays(scene), |game| game.subject.clone());
    (with_own_results(circle, Some(&subject), scene.world), subject)
}

pub fn tile(scene: &Scene, membership: &Membership) -> LinkTile {
    let (t, (circle, subject)) = (scene.t, with_day(scene, &membership.circle));
    let day = circle.game(&subject).filter(|game| !game.results.is_empty());
    let detail = day.map_or(t.nobody_today.into(), |game| tables::summary(scene, game));
    let tile = LinkTile::new(Icon::Pennant, &tables::name(scene, &circle), &detail, Circles::One(circle.id));
    LinkTile { tag: membership.has_left.then(|| t.has_left.into()), ..tile.id("circle") }
}

pub fn list(scene: &Scene) -> PageView {
    let t = scene.t;
    let tiles: Vec<_> = scene.world.store.memberships().into_iter().map(|one| tile(scene, one)).collect();
    let play = Control::new(t.play_today, route_of(&todays(scene))).main();
    let mut blocks =
        vec![Block::Card(vec![Block::text(t.circles_about), Block::aside(t.on_trust), play.into()])];
    blocks.extend((!tiles.is_empty()).then_some(Block::Links(tiles)));
    PageView::of_blocks(t.circles, blocks)
}

pub fn one(scene: &Scene, membership: &Membership) -> PageView {
    let (t, (circle, subject)) = (scene.t, with_day(scene, &membership.circle));
    let mut day = vec![Block::Heading(title(scene, &subject))];
    day.push(match circle.game(&subject).filter(|game| !game.results.is_empty()) {
        Some(game) => Block::Standings(tables::of_game(scene, &circle, game)),
        None => Block::text(t.nobody_today),
    });
    let next = if membership.has_left {
        let rejoin = Control::new(t.rejoin_circle, Msg::Circle(circle.id, CircleEdit::Rejoin));
        vec![Block::text(t.you_left_circle), rejoin.main().id("rejoin").into()]
    } else if own::is_done_with(&subject, scene.world) {
        let words = format!("⚾ {} {}", t.title, title(scene, &subject));
        address_parcel(scene, subject.clone(), Parcel::new(t.send_table, "share", words, route_of(&subject)))
            .blocks(scene)
    } else {
        vec![Control::new(t.play_ball, route_of(&subject)).main().id("play").into()]
    };

    let today = scene.world.clock.today;
    let last_week = today.ordinal().checked_sub(7).and_then(Date::from_ordinal);
    let mut blocks = vec![Block::Scoreboard(day), Block::Section(next)];
    for (heading, day) in [(t.this_week, Some(today)), (t.last_week, last_week)] {
        if let Some(table) =
            day.map(|day| tables::pennant(scene, &circle, day)).filter(|table| !table.rows.is_empty())
        {
            blocks.push(Block::Scoreboard(vec![Block::Heading(heading.into()), Block::Standings(table)]));
        }
    }
    blocks.push(Block::aside(t.pennant_points));
    let earlier = circle.games.iter().filter(|game| game.subject != subject);
    let tiles: Vec<_> = earlier.map(|game| game_tile(scene, game)).collect();
    if !tiles.is_empty() {
        blocks.extend([Block::Heading(t.recent.into()), Block::Links(tiles)]);
    }
    blocks.push(settings(scene, membership));
    PageView::of_blocks(tables::name(scene, &circle), blocks)
}

fn title(Scene { t, .. }: &Scene, subject: &Subject) -> String {
    let title = route_of(subject).address().map(|address| address.title(t));
    title.map(|title| format!("{} · {}", title.name, title.detail)).unwrap_or_default()
}

fn game_tile(scene: &Scene, game: &Fixture) -> LinkTile {
    let icon = match game.subject {
        Subject::Daily(..) => Icon::Calendar,
        Subject::Puzzle(..) => Icon::Bulb,
        Subject::Challenge(_) => Icon::Send,
    };
    LinkTile::new(icon, &title(scene, &game.subject), &tables::summary(scene, game), route_of(&game.subject))
        .id("game")
}

fn settings(Scene { t, .. }: &Scene, Membership { circle, has_left, .. }: &Membership) -> Block {
    let edit = |edit| Msg::Circle(circle.id, edit);
    let field = Field::new(t.circle_name, circle.label.name.as_str(), Name::MAX_CHARS, TextTarget::Form);
    let leave =
        Control::new(t.leave, Confirmation::new(t.ask_leave_circle, t.leave, edit(CircleEdit::Leave)));
    let delete = Confirmation::new(t.ask_delete_circle, t.delete_circle, edit(CircleEdit::Delete));
    let exits =
        [(!has_left).then(|| leave.id("leave")), Some(Control::new(t.delete_circle, delete).id("delete"))];
    Block::Card(vec![
        Block::Form(
            Field { id: Some("circle-name"), ..field },
            Control::new(t.rename, edit(CircleEdit::Rename)).id("rename"),
        ),
        Block::Buttons(exits.into_iter().flatten().collect()),
        Block::aside(t.on_trust),
    ])
}
