//! Presses whatever is on screen, in every mode, and checks what must always hold.

mod common;

use std::collections::BTreeSet;

use common::{KINDS, Tab};
use fastrand::Rng;
use number_baseball::{
    message::{Event, Key, Msg},
    present,
    store::Settings,
    table::Task,
    view::{Action, Block, Choice, Control, PageBody, Panel, ScreenView},
};

const ROUTES: [&str; 29] = [
    "solo/3of1-6.4",
    "solo/showdown",
    "solo/3of0-9.nolead.repeats",
    "race/3of1-6.2",
    "duel/3of1-6.2",
    "duel/3of0-9.nolead.2",
    "rival/race/3of1-6.3",
    "rival/duel/3of1-6.3",
    "referee/3of1-6",
    "compose/3of1-6",
    "c/7gTt9yc8DDVx81yuL",
    "daily/rookie",
    "retry",
    "mail/3of1-6.2",
    "dodge/3of1-6.4",
    "league",
    "league/goldfish",
    "circle",
    "party/3of1-6.2",
    "puzzle/1/3",
    "puzzle",
    "lesson/2",
    "rush",
    "solve/3of1-6/123-1S0B",
    "stats",
    "calendar",
    "menu",
    "rules/race",
    "",
];

fn picks(choice: &Choice) -> Vec<Action> {
    choice.options.iter().map(|option| option.msg.clone().into()).collect()
}

fn presses<'a>(controls: impl IntoIterator<Item = &'a Control>) -> Vec<Action> {
    controls.into_iter().map(|control| control.action.clone()).collect()
}

fn within(blocks: &[Block]) -> Vec<Action> {
    let actions = |block: &Block| match block {
        Block::Control(control) | Block::Advice(_, control) | Block::Form(_, control) => presses([control]),
        Block::Steps(steps) => steps.iter().filter_map(|step| Some(step.pick.clone()?.into())).collect(),
        Block::Links(tiles) => tiles.iter().map(|tile| Action::Go(tile.href.clone())).collect(),
        Block::Choice(choice) => picks(choice),
        Block::Stepper(stepper) => presses([&stepper.down, &stepper.up]),
        Block::Buttons(controls) => presses(controls),
        Block::Standings(table) => presses(table.rows.iter().flat_map(|row| &row.action)),
        Block::Card(inside)
        | Block::Gate(inside)
        | Block::Stage(inside)
        | Block::Scoreboard(inside)
        | Block::Section(inside) => within(inside),
        _ => Vec::new(),
    };
    blocks.iter().flat_map(actions).collect()
}

/// What the screen offers, besides the pad.
fn actions(tab: &Tab) -> Vec<Action> {
    let board = match present::view(tab.model()).screen {
        ScreenView::Board(board) => board,
        ScreenView::Arrival(_) => panic!("the app never shows it"),
        ScreenView::Page(page, surround) => {
            if let Some(Panel::Question(_, _, answers)) = &surround.panel {
                return presses(answers);
            }
            return match page.body {
                PageBody::Blocks(blocks) => within(&blocks),
                PageBody::Review(review) => review
                    .grades
                    .iter()
                    .flat_map(|grade| &grade.remarks)
                    .flat_map(|blocks| within(blocks))
                    .collect(),
                PageBody::Records(records) => [within(&records.progress), within(&records.choices)].concat(),
                PageBody::Calendar(calendar) => presses(&calendar.previous),
                PageBody::Home(home) => {
                    home.sections.into_iter().flat_map(|(_, tiles)| within(&[Block::Links(tiles)])).collect()
                }
            };
        }
    };
    let panel = match (&board.ending, &board.panel) {
        (Some(ending), _) => [
            presses([&ending.next]),
            presses([&ending.next]),
            presses(&ending.more),
            presses(&ending.ways_to_share),
        ]
        .concat(),
        (_, Panel::Typing(typing)) => presses(&typing.pad.extras),
        (_, Panel::Score(pad)) => [picks(&pad.strikes), picks(&pad.balls), presses(&pad.extras)].concat(),
        (_, Panel::Blocks(_, blocks)) => within(blocks),
        (_, Panel::Question(_, _, answers)) => return presses(answers),
        (_, Panel::TextToCopy(_) | Panel::None) => Vec::new(),
    };
    let rows = presses(board.history.rows.iter().flat_map(|row| &row.action));
    let hint = presses(board.hint.iter().flat_map(|hint| &hint.next));
    let tools = presses(board.tools.iter().filter(|tool| tool.id.is_some()));
    [panel, rows, hint, tools, within(&board.cover), within(&board.below), presses(&board.offers)].concat()
}

fn random_action(tab: &Tab, random: &mut Rng) -> Action {
    let key = match random.u32(..100) {
        0..42 => Key::Digit(random.u8(..8)),
        42..62 => Key::Submit,
        62..68 => random.choice([Key::Delete, Key::Left, Key::Right, Key::Escape]).unwrap(),
        68..70 => Key::Slot(random.usize(..8)),
        70..82 => return Msg::Paste((0..3).map(|_| random.char('1'..='6')).collect()).into(),
        82..84 => {
            return Msg::Configure(Box::new(Settings { assist: random.bool(), ..Settings::default() }))
                .into();
        }
        // A stale screen, or a shortcut, can send these at any time.
        84..88 => {
            let all = [
                Msg::Note { digit: random.u8(..12), slot: random.bool().then(|| random.usize(..8)) },
                Msg::ToggleHold,
                Msg::ToggleNotes,
                Msg::ClearNotes,
                Msg::DrawSecret,
                Msg::Confirm,
                Msg::NewGame,
                Msg::Hint,
            ];
            return random.choice(all).unwrap().into();
        }
        _ => return random.choice(actions(tab)).unwrap_or(Msg::Continue.into()),
    };
    Msg::Key(key).into()
}

fn step(tab: &mut Tab, random: &mut Rng) {
    let before = tab.model().open.clone();
    match random_action(tab, random) {
        Action::Send(msg) => tab.send(msg),
        Action::Go(href) => tab.open(&href),
    };
    let (model, html) = (tab.model(), tab.html());
    if model.screen.notice.is_some()
        && model.world.room.view.is_none()
        && model.route.to_string() != "rush"
        && model.world.room.party.is_none()
    {
        assert_eq!(model.open, before, "a refusal changes nothing");
    }
    assert_eq!(html.matches("<h1").count(), 1, "{html}");
    if let Some(table) = model.table() {
        // On a score sheet, the rows are whatever the player says, and the answer is theirs to be told.
        let is_among = |stems: &[&str]| stems.iter().any(|stem| model.route.to_string().starts_with(stem));
        let is_sheet = is_among(&["referee", "solve"]);
        let given = tab.board().state.to_string().matches("B\"").count()
            * usize::from(is_among(&["puzzle", "lesson", "rush"]));
        assert!(table.card.is_legal() || is_sheet);
        let is_covered = !tab.board_view().cover.is_empty();
        assert!(
            is_covered || html.matches(r#"data-testid="row""#).count() == given + table.card.rows.len(),
            "{html}"
        );
        assert!(table.task == Task::Over || is_sheet || !html.contains(r#"data-testid="secret""#), "{html}");
        assert!(table.card.is_over() || table.revealed == [None; 2]);
    }
}

fn assert_restorable(tab: &Tab) {
    let mut reloaded = Tab::on(0, &tab.disk.copy());
    reloaded.clock.set(tab.clock.get());
    reloaded.handle(Event::Opened(tab.model().route.clone()));
    // The clocks of a rush and of a party run on during a reload.
    let route = tab.model().route.to_string();
    assert!(
        reloaded.model().open == tab.model().open || route == "rush" || route.starts_with("party"),
        "{route}"
    );
    assert_eq!(reloaded.counts(), tab.counts());
    assert_eq!(reloaded.store().damaged_count(), 0);
    assert!(!reloaded.store().yields_to_later_release());
}

#[test]
fn any_input_keeps_the_game_legal_drawable_and_restorable() {
    let (mut finished, mut visited) = ([0; 5], BTreeSet::new());
    for seed in 0..44 {
        let (mut random, mut tab) = (Rng::with_seed(seed), Tab::new(seed));
        tab.grades_games = true;
        for number in 0..400 {
            if number % 100 == 0 {
                tab.open(ROUTES[(seed as usize * 4 + number / 100) % ROUTES.len()]);
            }
            step(&mut tab, &mut random);
            assert_restorable(&tab);
            visited.insert(tab.model().route.to_string().split('/').next().unwrap().to_owned());
        }
        (0..5).for_each(|kind| finished[kind] += tab.total(KINDS[kind]).played);
    }
    assert!(finished.iter().all(|&games| games > 0), "{finished:?}");
    assert!(visited.contains("review") && visited.contains("retry"), "{visited:?}");
}

#[test]
fn any_input_in_a_room_leaves_both_players_with_the_same_game() {
    let (mut finished, mut compared) = (0, 0);
    for seed in 0..30 {
        let (mut random, mut host, mut guest) =
            (Rng::with_seed(seed), Tab::new(2 * seed), Tab::new(2 * seed + 1));
        guest.broker = host.broker.clone();
        guest.clock = host.clock.clone();
        let route = ["online/race/3of1-6.2", "online/duel/3of1-6.2"][seed as usize % 2];
        host.open(route);
        for number in 0..300 {
            if number % 50 == 0 {
                let invite = host.open(route).model().world.room.view.as_ref().unwrap().invite.clone();
                guest.open(&format!("join/{invite}"));
                if let Some(Action::Send(join)) =
                    actions(&guest).pop().filter(|_| guest.model().table().is_none())
                {
                    guest.send(join);
                }
            }
            step(if random.bool() { &mut host } else { &mut guest }, &mut random);
            for _ in 0..3 {
                host.handle(Event::Wake);
                guest.handle(Event::Wake);
            }
            let rounds = host.model().world.room.round().zip(guest.model().world.room.round());
            if let Some(((_, ours), (_, theirs))) =
                rounds.filter(|((_, ours), (_, theirs))| ours.id == theirs.id)
            {
                assert_eq!(ours.card.rows.len(), theirs.card.rows.len(), "seed {seed}, step {number}");
                assert_eq!(ours.card.outcome(), theirs.card.outcome(), "seed {seed}, step {number}");
                compared += usize::from(!ours.card.rows.is_empty());
            }
        }
        assert_eq!(Tab::on(0, &guest.disk.copy()).counts(), guest.counts());
        finished += host.total("person").played.min(guest.total("person").played);
    }
    assert!(finished > 20 && compared > 1_000, "{finished} games, {compared} positions");
}
