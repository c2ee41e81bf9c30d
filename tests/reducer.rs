mod common;

use baseball_rules::{Dice, Refusal, Seat};
use common::{Disk, Tab};
use fastrand::Rng;
use number_baseball::{
    reducer::{self, Confirm, Event, Key, Msg, Notice, RefereeMsg, Task},
    route::Route,
    screens,
    store::{Kind, Settings},
};
use yew::Callback;

const ROUTES: [&str; 16] = [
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
    "daily/rookie",
    "retry",
    "stats",
    "calendar",
    "online/race/showdown",
    "",
];

fn random_msg(random: &mut Rng) -> Msg {
    match random.u32(..100) {
        0..45 => Msg::Key(Key::Digit(random.u8(..8))),
        45..65 => Msg::Key(Key::Submit),
        65..70 => Msg::Key(random.choice([Key::Delete, Key::Left, Key::Right]).unwrap()),
        70..73 => Msg::Key(Key::Slot(random.usize(..8))),
        73..76 => Msg::Paste(random.u32(..700).to_string()),
        76..78 => Msg::Ask(random.choice([Confirm::GiveUp, Confirm::StartOver, Confirm::Leave]).unwrap()),
        78..80 => Msg::Configure(Box::new(Settings { assist: random.bool(), ..Settings::default() })),
        80..85 => {
            let row = random.usize(..4);
            let all = [
                RefereeMsg::Paper(row > 1),
                RefereeMsg::Correct(row),
                RefereeMsg::Retype,
                RefereeMsg::DeleteRow,
                RefereeMsg::TellRealNumber,
            ];
            Msg::Referee(random.choice(all).unwrap())
        }
        _ => {
            let retry = Msg::RetryFrom(random.usize(..4));
            let all = [
                Msg::ToggleNotes,
                Msg::ClearNotes,
                Msg::DrawSecret,
                Msg::Continue,
                Msg::Confirm,
                Msg::Dismiss,
                Msg::NewGame,
                Msg::Hint,
                retry,
            ];
            random.choice(all).unwrap()
        }
    }
}

#[test]
fn any_input_keeps_the_game_legal_drawable_and_restorable() {
    let mut finished = 0;
    for seed in 0..60 {
        let (mut random, mut tab) = (Rng::with_seed(seed), Tab::new(seed, Disk::new()));
        for step in 0..400 {
            if step % 80 == 0 {
                tab.open(random.choice(ROUTES).unwrap());
            } else if let Some(board) =
                tab.model.board().filter(|board| board.recorded && random.u8(..8) == 0)
            {
                tab.handle(Event::Opened(Route::Review(board.id.clone(), Seat::First)));
            }
            let before = tab.model.board().cloned();
            tab.send(random_msg(&mut random));
            drop(screens::view(&tab.model, Callback::noop(), Callback::noop()));

            if tab.model.screen.notice.is_some() {
                assert_eq!(tab.model.board(), before.as_ref(), "a refusal changes nothing");
            }
            if let Some(table) = tab.model.table() {
                assert!(table.card.is_legal() || tab.model.route.is_referee());
                assert!(table.card.is_over() || table.revealed == [None; 2]);
            }
            let mut reloaded = Tab::new(0, tab.disk.clone());
            reloaded.handle(Event::Opened(tab.model.route.clone()));
            assert_eq!(reloaded.model.board(), tab.model.board());
            assert_eq!(reloaded.model.store.set_aside_count(), 0);
        }
        finished += Kind::ALL.iter().map(|&kind| tab.total(kind).played).sum::<u32>();
    }
    assert!(finished > 40, "only {finished} games were finished");
}

#[test]
fn a_key_is_refused_exactly_when_the_pad_says_it_would_be() {
    let (mut random, mut tab) = (Rng::with_seed(1), Tab::new(1, Disk::new()));
    tab.open("solo/3of1-6.5");
    for _ in 0..3_000 {
        let (table, digit) = (tab.table(), random.u8(..8));
        let (key, expected) = match random.u8(..4) {
            0 => (Key::Submit, table.check_submit().err()),
            _ => (Key::Digit(digit), table.check_digit(digit, tab.model.screen.cursor).err()),
        };
        assert_eq!(tab.send(Msg::Key(key)).model.screen.notice, expected);
        match expected {
            Some(Notice::Refused(Refusal::GameOver)) => tab.send(Msg::NewGame),
            Some(Notice::Refused(Refusal::AlreadyGuessed)) => tab.send(Msg::Key(Key::Delete)),
            _ => tab.send(Msg::Key(Key::Slot(random.usize(..9)))),
        };
    }
    assert!(tab.total(Kind::Solo).played > 10);
}

#[test]
fn each_kind_of_game_counts_where_the_rules_say() {
    let mut tab = Tab::new(1, Disk::new());
    tab.open("solo/rookie").win_in(10).send(Msg::NewGame).miss(1).give_up();
    let review = Route::Review(tab.model.board().unwrap().id.clone(), Seat::First);
    tab.handle(Event::Opened(review));
    tab.send(Msg::RetryFrom(0)).win_in(1);
    tab.open("daily/rookie").win_in(2).open("race/showdown").win_in(2).open("rival/race/rookie").win_in(1);
    tab.open("referee/rookie").send(Msg::Referee(RefereeMsg::Strikes(3))).send(Msg::Key(Key::Submit));
    assert_eq!(tab.table().task, Task::Over);
    assert_eq!(
        Kind::ALL.map(|kind| (tab.total(kind).played, tab.total(kind).won)),
        [(2, 1), (1, 1), (0, 0), (1, 1), (1, 0)]
    );
}

#[test]
fn an_assisted_game_is_played_and_won_but_in_no_streak_mean_or_best() {
    let mut tab = Tab::new(1, Disk::new());
    tab.open("solo/rookie")
        .win_in(4)
        .send(Msg::NewGame)
        .send(Msg::Hint)
        .win_in(1)
        .send(Msg::NewGame)
        .win_in(5);
    let (_, tally) = &tab.model.store.tallies(Kind::Solo)[0];
    assert_eq!((tally.played, tally.won, tally.assisted, tally.streak), (3, 3, 1, 2));
    assert_eq!((tally.mean_guesses(), &tally.wins_by_guesses[..]), (Some(450), &[0, 0, 0, 1, 1][..]));
}

#[test]
fn there_is_no_help_against_a_person() {
    let mut tab = Tab::new(1, Disk::new());
    tab.send(Msg::Configure(Box::new(Settings { assist: true, ..Settings::default() })));
    tab.open("race/rookie").miss(2).send(Msg::Hint).send(Msg::Paste("123".into()));
    assert!(tab.model.shown_hint().is_none() && tab.model.contradicted_by_draft(&tab.table()).is_none());
}

#[test]
fn a_daily_streak_needs_unassisted_wins_begun_on_their_own_date() {
    let mut tab = Tab::new(1, Disk::new());
    let rules = "rookie".parse().unwrap();
    let next_day = |tab: &mut Tab| {
        tab.clock.today = tab.clock.today.next().unwrap();
        tab.model.store.daily_streaks(rules, tab.clock.today)
    };
    tab.open("daily/rookie").win_in(1);
    assert_eq!(next_day(&mut tab), (1, 1));
    tab.open("daily/rookie").miss(1);
    assert_eq!(next_day(&mut tab), (0, 1));
    tab.win_in(1).open("daily/rookie").send(Msg::Hint).send(Msg::Confirm).win_in(1);
    assert_eq!(next_day(&mut tab), (0, 2));
    next_day(&mut tab);
    tab.open("daily/rookie/2026-12-28").win_in(1).open("daily/rookie").win_in(1);
    assert_eq!(next_day(&mut tab), (1, 2));
}

#[test]
fn an_older_copy_of_a_game_cannot_take_a_guess_back() {
    let mut tab = Tab::new(1, Disk::new());
    let older = tab.open("solo/rookie").miss(1).disk.clone();
    let newer = tab.miss(1).disk.clone();
    tab.disk = older;
    tab.load();
    assert_eq!((tab.table().card.rows.len(), &tab.disk), (2, &newer));
}

#[test]
fn with_no_randomness_no_secret_is_dealt() {
    let mut tab = Tab::new(1, Disk::new());
    reducer::update(&mut tab.model, Event::Opened(Route::Home), tab.clock, Dice::default());
    assert!(tab.model.board().is_none());
    assert_eq!(tab.model.screen.notice, Some(Notice::NoRandomness));
}
