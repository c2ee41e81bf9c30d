use baseball_rules::{Dice, Refusal, Seat};
use baseball_solver::protocol::Opponent;
use fastrand::Rng;
use number_baseball::career::{Streaks, kind};
use number_baseball::reducer::{self, Clock, Environment, Event, Key, Model, Msg, Notice, Task};
use number_baseball::routes::Route;
use number_baseball::{app, routes};

use crate::harness::{Tab, language, message, texts};

fn daily_streaks(tab: &Tab) -> (u32, u32) {
    let Streaks { current, best, .. } =
        Streaks::of(tab.store(), &kind::DAILY, "rookie".parse().unwrap(), tab.clock.get().today);
    (current, best)
}

/// The expected refusal is worked out here, from the rules: three different digits from 1 to 6, and five tries.
#[test]
fn a_key_is_refused_exactly_when_the_rules_and_the_pad_say_so() {
    let (mut random, mut tab) = (Rng::with_seed(1), Tab::new(1));
    tab.open("solo/3of1-6.5");
    let (mut typed, mut thrown) = (String::new(), Vec::<String>::new());
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..2_000 {
        let is_over = thrown.len() == 5 || thrown.last() == Some(&tab.secret().to_string());
        let (digit, submits) = (random.u8(..8), random.u8(..4) == 0);
        let expected = match submits {
            _ if is_over => Some(Refusal::GameOver),
            true if typed.len() < 3 => Some(Refusal::TooShort),
            true => thrown.contains(&typed).then_some(Refusal::AlreadyGuessed),
            false if !(1..=6).contains(&digit) => Some(Refusal::NotAllowed(digit)),
            false if typed.len() == 3 => Some(Refusal::TooLong),
            false => typed.contains(&digit.to_string()).then_some(Refusal::Repeats(digit)),
        };
        let key = if submits { "submit".into() } else { digit.to_string() };
        assert_eq!(
            !tab.html().contains(&format!(r#"aria-disabled="false" data-testid="key-{key}""#)),
            expected.is_some()
        );
        tab.send(Msg::Key(if submits { Key::Submit } else { Key::Digit(digit) }));
        assert_eq!(tab.notice(), expected.map(Notice::Refused));
        seen.extend(expected.as_ref().map(|refusal| format!("{refusal:?}").replace(char::is_numeric, "")));
        match expected {
            None if submits => thrown.push(std::mem::take(&mut typed)),
            None => typed += &digit.to_string(),
            Some(Refusal::GameOver) => {
                tab.again();
                thrown.clear();
            }
            Some(Refusal::AlreadyGuessed) => {
                tab.send(Msg::Key(Key::Delete));
                typed.pop();
            }
            Some(_) => {}
        }
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn each_kind_of_game_counts_where_the_rules_say() {
    let mut tab = Tab::new(1);
    tab.open("solo/rookie").win_in(10).again().miss(1).give_up();
    let retry = routes::retry(&tab.board().id, Seat::First, 0);
    tab.open(retry.path()).win_in(1);
    tab.open("daily/rookie").win_in(2).open("race/showdown").win_in(2).open("rival/race/rookie").win_in(1);
    tab.open("referee/rookie").press("strikes-3").send(Msg::Key(Key::Submit));
    assert_eq!(tab.table().task, Task::Over);
    assert_eq!(tab.counts(), [(2, 1), (1, 1), (0, 0), (1, 1), (1, 0)]);
}

#[test]
fn an_assisted_win_is_in_no_streak_mean_or_best_but_an_assisted_loss_ends_the_streak() {
    let mut tab = Tab::new(1);
    tab.open("solo/rookie").win_in(4).again().send(Msg::Hint).send(Msg::Hint).win_in(1).again().win_in(5);
    let tally = tab.tally("solo", "rookie");
    assert_eq!((tally.played, tally.won, tally.assisted, tally.streak), (3, 3, 1, 2));
    assert_eq!((tally.mean_guesses(), &tally.wins_by_guesses[..]), (Some(450), &[0, 0, 0, 1, 1][..]));
    tab.again().send(Msg::Hint).send(Msg::Hint).give_up().again().win_in(1);
    assert_eq!(tab.tally("solo", "rookie").streak, 1);
}

#[test]
fn there_is_no_help_against_a_person() {
    let mut tab = Tab::new(1);
    tab.configure(|settings| settings.assist = true);
    tab.open("race/rookie").miss(2).send(Msg::Hint).send(Msg::Hint).send(Msg::Paste("123".into()));
    assert!(!tab.page().has("#hint-panel") && !tab.page().has(".pointed"));
}

#[test]
fn a_daily_streak_forgives_one_missed_day_in_a_week() {
    // For each day: a win, a loss, a win with a hint, or nothing.
    for (days, expected) in [
        ("WWW", (3, 3)),
        ("W.W", (2, 2)),
        ("WW.", (2, 2)),
        ("W..W", (1, 1)),
        ("WHW", (2, 2)),
        ("WHH.W", (2, 2)),
        ("WWLW", (1, 2)),
        ("W.WWWWW.W", (1, 6)),
        ("W.WWWWWW.W", (8, 8)),
        (".L.W", (1, 1)),
    ] {
        let mut tab = Tab::new(1);
        for day in days.chars() {
            tab.open("daily/rookie");
            match day {
                'W' => tab.win_in(1),
                'L' => tab.give_up(),
                'H' => tab.send(Msg::Hint).send(Msg::Hint).win_in(1),
                _ => &mut tab,
            }
            .next_day();
        }
        assert_eq!(daily_streaks(&tab), expected, "{days}");
    }
}

#[test]
fn a_daily_counts_for_the_streak_only_if_it_was_begun_on_its_own_date() {
    let mut tab = Tab::new(1);
    tab.open("daily/rookie").miss(1).next_day().win_in(1);
    assert_eq!(daily_streaks(&tab), (1, 1));
    tab.next_day().open("daily/rookie/2026-12-26").give_up().open("daily/rookie/2026-12-24").win_in(1);
    assert_eq!(daily_streaks(&tab), (1, 1));
}

#[test]
fn a_daily_won_with_the_clock_a_year_ahead_breaks_no_streak() {
    let mut tab = Tab::new(1);
    for day in 1..=5 {
        tab.next_day().open("daily/rookie").win_in(1);
        if day == 3 {
            let clock = tab.clock.get();
            tab.set_clock(|ahead| ahead.today = "2027-12-28".parse().unwrap()).open("daily/rookie").win_in(1);
            tab.clock.set(clock);
        }
    }
    assert_eq!(daily_streaks(&tab), (5, 5));
}

#[test]
fn a_game_keeps_its_opponent_and_its_record_names_what_it_was_played_under() {
    let mut tab = Tab::new(1);
    tab.configure(|settings| settings.opponent = Opponent::Ace).open("rival/duel/pro").enter(9075).miss(1);
    let names = ["Sam", "민지"].map(|name| name.parse().unwrap());
    tab.configure(|settings| (settings.opponent, settings.names) = (Opponent::Easy, names.clone())).give_up();
    assert_eq!(tab.table().names[Seat::Second], "Ace");
    assert_eq!(tab.store().record(&tab.board().id).unwrap().terms.opponent.as_deref(), Some("ace"));
    assert_eq!(tab.again().table().names[Seat::Second], "Easy");
    tab.open("race/rookie").win_in(1);
    assert_eq!(tab.store().record(&tab.board().id).unwrap().terms.names, names);
}

#[test]
fn a_browser_that_would_prompt_is_asked_to_keep_storage_only_by_the_player() {
    let mut tab = Tab::within(
        Environment { prompts_to_keep_storage: true, ..Environment::default() },
        1,
        &Default::default(),
    );
    assert!(!tab.open("solo/rookie").win_in(1).asked_to_keep);
    assert!(tab.open("stats").press("keep-storage").asked_to_keep);
    assert!(Tab::new(1).open("solo/rookie").win_in(1).asked_to_keep);
}

#[test]
fn with_no_randomness_no_secret_is_dealt() {
    let t = texts(language("en"));
    let mut model = Model::new(Environment::default(), &app::FIRST, t);
    reducer::update(&mut model, Event::Opened(Route::resume()), Clock::default(), Dice::default());
    assert!(model.open.is_none());
    assert_eq!(model.screen.notice, Some(Notice::says(message(t.language, "app-no-randomness"))));
}
