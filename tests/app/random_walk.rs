//! Presses whatever is on screen, in every mode, and checks what must always hold.

use std::collections::BTreeSet;

use fastrand::Rng;
use number_baseball::components::Control;
use number_baseball::reducer::{Event, Key, Msg, Task};

use crate::harness::disk::Memory;
use crate::harness::{KINDS, Page, Tab, play};

const ROUTES: [&str; 39] = [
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
    "season",
    "season/1/1",
    "league/goldfish",
    "circle",
    "party/3of1-6.2",
    "puzzle/1/3",
    "puzzle",
    "lesson/2",
    "rush",
    "save/2/1",
    "lesson/11",
    "practice/3",
    "solve",
    "solve/3of1-6/123-1S0B",
    "stats",
    "backup",
    "open",
    "calendar",
    "games",
    "more",
    "teachers",
    "menu",
    "rules/race",
    "",
];

#[derive(Clone)]
enum Action {
    Send(Msg),
    Go(String),
}

/// Draws each step from what the page offers, and prefers a control that it has never pressed.
struct Walker {
    random: Rng,
    /// A control is known by its `data-testid`, and a link by the start of its route.
    seen: BTreeSet<String>,
    pressed: BTreeSet<String>,
}

impl Walker {
    fn new() -> Self {
        Self { random: Rng::with_seed(1), seen: BTreeSet::new(), pressed: BTreeSet::new() }
    }

    fn offers(&mut self, page: &Page) -> Vec<(String, Action)> {
        let typed = ["", "Sam", "민지<b>", "ws://127.0.0.1:1", "123 1S0B", "ABCD-EFGH", "{}"];
        let controls = page.controls.iter().map(|(id, control)| {
            let msg = match control {
                Control::Button(msg) => msg.clone(),
                Control::Field(message) => message.emit(self.random.choice(typed).unwrap().into()),
            };
            (id.clone().unwrap_or_default(), Action::Send(msg))
        });
        let links = page
            .links()
            .into_iter()
            .map(|route| (format!("#/{}", route.split('/').next().unwrap()), Action::Go(route)));
        controls.chain(links).collect()
    }

    fn choose(&mut self, tab: &Tab, page: &Page) -> Action {
        let mut offers = self.offers(page);
        self.seen.extend(offers.iter().map(|(name, _)| name.clone()));
        if let Some((name, action)) = offers.iter().find(|(name, _)| !self.pressed.contains(name)) {
            self.pressed.insert(name.clone());
            return action.clone();
        }
        let (random, is_playing) =
            (&mut self.random, tab.model().table().is_some_and(|table| table.task != Task::Over));
        let key = match random.u32(if is_playing { 0..100 } else { 78..100 }) {
            0..36 => Key::Digit(random.u8(..8)),
            36..58 => Key::Submit,
            58..62 => random.choice([Key::Delete, Key::Left, Key::Right, Key::Escape]).unwrap(),
            62..64 => Key::Slot(random.usize(..8)),
            64..79 => return Action::Send(Msg::Paste((0..3).map(|_| random.char('1'..='6')).collect())),
            79 => {
                return Action::Send(
                    tab.store().settings().with(|settings| settings.assist = random.bool()).into(),
                );
            }
            // A stale screen, or a shortcut, can send these at any time.
            80..83 => {
                let note =
                    Msg::Note { digit: random.u8(..12), slot: random.bool().then(|| random.usize(..8)) };
                let others =
                    [Msg::ToggleHold, Msg::ToggleNotes, Msg::ClearNotes, Msg::DrawSecret, Msg::Confirm];
                let all = [&others[..], &[note, Msg::NewGame, Msg::Hint]].concat();
                return Action::Send(random.choice(all).unwrap());
            }
            _ => {
                // The pad and the notes are most of a board's controls, and the keys above cover them.
                offers.retain(|(name, action)| match action {
                    Action::Send(msg) => !matches!(msg, Msg::Key(Key::Digit(_)) | Msg::Note { .. }),
                    Action::Go(_) => !is_playing || name == "#/review" || random.u8(..8) == 0,
                });
                return random.choice(offers).map_or(Action::Send(Msg::Continue), |(_, action)| action);
            }
        };
        Action::Send(Msg::Key(key))
    }

    /// Returns the page that follows.
    fn step(&mut self, tab: &mut Tab, page: &Page) -> Page {
        let before = tab.model().open.as_ref().and_then(|open| open.to_store());
        match self.choose(tab, page) {
            Action::Send(msg) => {
                tab.send(msg);
                let model = tab.model();
                let has_a_clock = model.cx.room.live.is_running || model.route.path() == "rush";
                if model.screen.notice.is_some() && !has_a_clock && !tab.holds_answers {
                    assert!(
                        model.open.as_ref().and_then(|open| open.to_store()) == before,
                        "a refusal changes nothing"
                    );
                }
            }
            Action::Go(route) => _ = tab.open(&route),
        }
        if self.random.u8(..4) == 0 && tab.holds_answers {
            tab.deliver_answer().handle(Event::Tick);
        }
        let page = tab.page();
        assert_well_drawn(tab, &page);
        page
    }
}

fn assert_well_drawn(tab: &Tab, Page { html, controls, .. }: &Page) {
    assert_eq!(html.matches("<h1").count(), 1, "{html}");
    let buttons = controls.iter().filter(|(_, control)| matches!(control, Control::Button(_))).count();
    assert!(
        html.matches(r#"<button type="button""#).count() <= buttons,
        "a button is out of the walk's reach: {html}"
    );
    if let Some(table) = tab.model().table() {
        // On a score sheet, the rows are whatever the player says, and the answer is theirs to be told.
        let is_among = |stems: &[&str]| stems.iter().any(|stem| tab.model().route.path().starts_with(stem));
        let is_sheet = is_among(&["referee", "solve"]);
        // The given rows of a party come from its room, and are not on the stored board.
        let is_party = is_among(&["party", "p/"]);
        let state = tab.board().state;
        let given_rows = ["/clues", "/save/clues", "/position/clues", "/exercise/clues"]
            .iter()
            .find_map(|place| state.pointer(place)?.as_array());
        let given = given_rows.filter(|_| !is_sheet).map_or(0, Vec::len);
        assert!(table.card.is_legal() || is_sheet);
        let rows = html.matches(r#"data-testid="row""#).count();
        assert!(
            html.contains(r#"class="intro""#)
                || html.contains(r#"data-testid="moment""#)
                || table.is_practice
                || is_party && rows >= table.card.rows.len()
                || rows == given + table.card.rows.len(),
            "{html}"
        );
        assert!(table.task == Task::Over || is_sheet || !html.contains(r#"data-testid="secret""#), "{html}");
        assert!(table.card.is_over() || table.revealed == [None; 2], "{}", tab.model().route);
    }
}

fn assert_restorable(tab: &Tab) {
    let reloaded = tab.reloaded();
    // The clocks of a rush and of a party run on during a reload.
    let route = tab.model().route.to_string();
    let board = |tab: &Tab| tab.model().open.as_ref().and_then(|open| open.to_store());
    if route != "rush" && !route.starts_with("party") {
        assert_eq!(board(&reloaded), board(tab), "{route}");
    }
    assert_eq!(reloaded.counts(), tab.counts());
    assert_eq!(reloaded.store().damaged_count(), 0);
    assert!(!reloaded.store().yields_to_later_release());
}

#[test]
fn any_input_keeps_the_game_legal_drawable_and_restorable() {
    let (mut walker, mut finished, mut cancelled) = (Walker::new(), [0; 5], 0);
    for (seed, route) in (0..).zip(ROUTES.iter().cycle().take(4 * ROUTES.len())) {
        let mut tab = Tab::new(seed);
        (tab.grades_games, tab.holds_answers) = (true, seed % 3 == 0);
        let mut page = tab.open(route).page();
        for number in 0..120 {
            page = walker.step(&mut tab, &page);
            if number % 4 == 0 {
                assert_restorable(&tab);
            }
        }
        (0..5).for_each(|kind| finished[kind] += tab.total(KINDS[kind]).played);
        cancelled += tab.cancelled_questions;
    }
    // Chance seldom gets as far as a duel that waits for its reply, or the warning that leads to a backup.
    let (mut duellist, mut regular) = (Tab::new(0), Tab::new(0));
    play(regular.open("solo/rookie"), &mut Rng::with_seed(1), 3);
    for tab in [duellist.begin_duel(), regular.open("menu")] {
        walker.step(tab, &tab.page());
    }
    assert!(finished.iter().all(|&games| games > 0) && cancelled > 10, "{finished:?}, {cancelled}");
    assert_eq!(walker.seen.difference(&walker.pressed).collect::<Vec<_>>(), [""; 0]);
    for rare in ["#/review", "#/retry", "share-picture", "export", "row-digit", "hint-next", "start"] {
        assert!(walker.pressed.contains(rare), "{rare} is not among {:?}", walker.pressed);
    }
}

#[test]
fn any_input_is_safe_while_downloads_come_late_or_fail() {
    let mut walker = Walker::new();
    for (seed, route) in (0..).zip(ROUTES) {
        let mut tab = Tab::loading(seed, &Memory::default());
        tab.open(route);
        for number in 0..150 {
            if number % 25 == 24 && !tab.downloading.is_empty() {
                tab.finish_downloads(walker.random.u8(..4) == 0);
            }
            let page = tab.page();
            walker.step(&mut tab, &page);
        }
    }
    assert!(walker.pressed.contains("reload"));
}

#[test]
fn any_input_in_a_room_leaves_both_players_with_the_same_game() {
    let (mut walker, mut finished, mut compared) = (Walker::new(), 0, 0);
    for seed in 0..16 {
        let mut host = Tab::new(2 * seed);
        let mut guest = host.beside(2 * seed + 1);
        let route = ["online/race/3of1-6.2", "online/duel/3of1-6.2"][seed as usize % 2];
        host.open(route);
        for number in 0..300 {
            if number % 50 == 0 {
                let invite = host.open(route).model().cx.room.live.pair.as_ref().unwrap().invite.clone();
                if guest.open(&format!("join/{invite}")).page().control("join").is_some() {
                    guest.press("join");
                }
            }
            let tab = if walker.random.bool() { &mut host } else { &mut guest };
            walker.step(tab, &tab.page());
            for _ in 0..3 {
                host.handle(Event::Wake);
                guest.handle(Event::Wake);
            }
            let rounds = host.model().cx.room.live.round().zip(guest.model().cx.room.live.round());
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
    assert!(finished > 10 && compared > 500, "{finished} games, {compared} positions");
}
