//! What the game says and does around the rules: calls, lessons, endings, held digits, and where it opens.

use baseball_rules::{Code, Score, Seat};
use number_baseball::reducer::{Copied, Cue, Event, Key, Msg};
use number_baseball::store::Wording;

use crate::harness::{Tab, language};

/// Throws a guess that gets this score.
fn score(tab: &mut Tab, strikes: u8, balls: u8) -> &mut Tab {
    let (secret, table) = (tab.secret(), tab.table());
    let fits = |&code: &Code| {
        Score::judge(secret, code) == Score { strikes, balls } && table.card.check(table.seat, code).is_ok()
    };
    tab.enter(table.card.rules.secrets().find(fits).unwrap())
}

#[test]
fn special_scores_have_a_call_that_goes_when_the_player_types() {
    let mut tab = Tab::new(1);
    tab.configure(|settings| settings.language = Some(language("ko")));
    tab.open("solo/4of0-9.6");
    let calls = [(0, 4), (3, 0), (0, 0), (1, 1)]
        .map(|(strikes, balls)| score(&mut tab, strikes, balls).page().text("#call"));
    let expected =
        ["모두 볼! 자리만 바꾸면 돼요", "스트라이크 하나만 더!", "하나도 안 맞았어요! 눌러서 지우세요", ""];
    assert_eq!(calls, expected);
    assert_eq!(
        score(&mut tab, 3, 0).send(Msg::Key(Key::Digit(1))).page().text("#call"),
        "9회 말, 마지막 공!"
    );
    assert!(score(tab.open("solo/rookie"), 0, 3).page().text("#call").contains(char::is_alphabetic));
    assert_eq!(tab.send(Msg::Key(Key::Digit(1))).page().text("#call"), "");
}

#[test]
fn each_new_row_and_result_has_one_cue_and_a_reload_has_none() {
    let mut tab = Tab::new(1);
    score(tab.open("solo/rookie"), 1, 2).win_in(1).again().give_up().open("menu").open("solo/rookie");
    assert_eq!(tab.felt, [Cue::Pitch(Score { strikes: 1, balls: 2 }), Cue::Win, Cue::Loss]);
    assert_eq!(tab.heard, []);
}

#[test]
fn the_first_game_puts_scores_into_words_and_the_lesson_does_not_return() {
    let mut tab = Tab::new(1);
    assert!(tab.open("").html().contains("all different") && tab.html().contains("right digit, right place"));
    let caption = score(&mut tab, 1, 2).page().text("#caption");
    assert!(
        caption.contains("has 1 digit in the right place, and 2 more right but in the wrong place"),
        "{caption}"
    );
    assert!(score(&mut tab, 0, 0).page().text("#caption").starts_with("No digit of"));
    assert!(score(tab.give_up().again(), 0, 1).page().text("#caption").contains(char::is_alphabetic));
    assert!(!tab.win_in(1).again().html().contains("right digit, right place"));
    assert_eq!(score(Tab::on(2, &tab.disk).open("solo/pro"), 0, 1).page().text("#caption"), "");
}

#[test]
fn a_blank_board_says_how_repeats_score_and_what_its_letters_mean() {
    let mut tab = Tab::new(1);
    tab.open("solo/rookie").win_in(1);
    tab.configure(|settings| settings.wording = Some(Wording::BullsAndCows));
    let html = tab.open("solo/6of0-9.repeats").html();
    assert!(
        html.contains("counts once, and a right place counts first")
            && html.contains("(C): right digit, wrong place"),
        "{html}"
    );
}

#[test]
fn a_win_is_a_strikeout_and_a_preset_keeps_its_wording_only_in_solo_games() {
    let mut tab = Tab::new(1);
    let ending = |tab: &mut Tab, route| tab.open(route).win_in(4).page().text(".result");
    assert_eq!(ending(&mut tab, "solo/classic"), "Strikeout in 4!");
    assert_eq!(ending(&mut tab, "solo/rookie"), "Player wins!Strikeout in 4");
    assert!(tab.page().text("#row").contains("3 strikes, 0 balls"));
    assert_eq!(ending(&mut tab, "daily/rookie"), "Strikeout in 4!");
    assert!(tab.page().text("#row").contains("3S 0B"));
    assert_eq!(tab.open("rival/race/rookie").win_in(1).page().text(".headline"), "You beat Steady!");
    assert_eq!(tab.again().give_up().page().text(".headline"), "Steady wins!");
}

#[test]
fn an_ending_is_about_twelve_words() {
    let mut tab = Tab::new(1);
    for route in ["solo/pro", "solo/classic", "daily", "rival/race/rookie"] {
        let page = tab.open(route).win_in(1).page();
        let words: usize =
            page.texts("#ending :is(.result,.earned,.main)").iter().map(|text| text.split(' ').count()).sum();
        assert!((3..=14).contains(&words), "{route}: {words}");
    }
}

#[test]
fn a_first_win_leads_to_the_season_and_a_beginners_loss_to_a_lesson() {
    let mut tab = Tab::new(1);
    let miss = score(tab.open("solo/rookie"), 0, 0).table().card.clues(Seat::First)[0].guess;
    tab.enter(miss.to_string().chars().rev().collect::<String>()).give_up();
    assert_eq!(tab.go_on().model().route.path(), "lesson/1");
    assert_eq!(tab.open("solo/new/rookie").win_in(5).go_on().model().route.path(), "season/1/1");
    assert_eq!(tab.open("solo/new/rookie").win_in(5).page().text("#ending .main"), "New game");
}

#[test]
fn a_first_win_under_some_rules_is_named_once_for_all_kinds_of_game() {
    let mut tab = Tab::new(1);
    tab.open("solo/pro").win_in(9);
    assert_eq!(tab.open("solo/classic").win_in(8).page().text("#earned"), "First Classic win");
    assert!(!tab.open("daily").win_in(8).page().texts("#earned").concat().contains("First"));
}

#[test]
fn an_ending_names_the_best_thing_that_was_earned() {
    let mut tab = Tab::new(1);
    tab.open("solo/pro");
    let mut earned = |guesses| tab.again().win_in(guesses).page().text("#earned");
    assert_eq!(
        [8, 30, 6, 2].map(&mut earned),
        ["Feat: First win", "2 in a row", "Fewest pitches yet", "Feat: Quick work"]
    );
    assert!(!tab.again().send(Msg::Hint).send(Msg::Hint).win_in(1).page().has("#earned"));
}

#[test]
fn a_loss_shows_how_the_secret_fits_every_row_and_a_live_game_does_not() {
    for seed in 0..60 {
        let (mut tab, mut random) = (Tab::new(seed), fastrand::Rng::with_seed(seed));
        tab.open("solo/4of1-6.repeats");
        (0..6).for_each(|_| _ = tab.enter((0..4).map(|_| random.char('1'..='6')).collect::<String>()));
        let is_live = !tab.table().card.is_over();
        assert!(!is_live || !tab.page().has("#row .code :is(.strike,.ball)"));
        let (page, rows) = (tab.give_up().page(), tab.table().card.rows);
        for row in rows {
            let count = |class| {
                page.all(&format!("[data-guess='{}'] .code .{class}", row.guess.unwrap())).len() as u8
            };
            assert_eq!(Score { strikes: count("strike"), balls: count("ball") }, row.score);
        }
    }
}

#[test]
fn the_main_button_is_what_the_player_wants_next() {
    let mut tab = Tab::new(1);
    let main = |tab: &mut Tab| tab.page().text("#ending .main");
    assert_eq!(main(tab.open("solo/pro").win_in(1).again().win_in(1)), "New game");
    assert_eq!(main(tab.open("daily/classic/2026-12-01").win_in(1)), "Today's daily");
    assert_eq!(main(tab.open("daily").win_in(1)), "Share");
    assert_eq!(main(tab.open("compose/pro").enter(9075)), "Send it");
    assert_eq!(main(tab.open("c/7gTt9yc8DDVx81yuL").win_in(1)), "Send my result");
}

#[test]
fn each_player_on_one_device_holds_their_own_digits() {
    let mut tab = Tab::new(1);
    tab.open("race/pro").send(Msg::Paste("0123".into())).send(Msg::Key(Key::Slot(2))).send(Msg::ToggleHold);
    assert_eq!(tab.send(Msg::Key(Key::Submit)).board().draft.to_string(), "");
    assert_eq!(tab.enter("0456").board().draft.to_string(), "__2");
    assert_eq!(tab.enter("0789").enter("0987").board().draft.to_string(), "");
}

#[test]
fn copied_hides_no_turn_and_goes_by_itself() {
    let mut tab = Tab::new(1);
    let prompt = tab.open("race/pro").handle(Event::Copied(Copied::ToSend)).page().text("#prompt");
    assert!(prompt.starts_with("Copied") && prompt.ends_with("Player 1's turn"));
    tab.set_clock(|clock| clock.now += 5_000).handle(Event::Tick);
    assert_eq!(tab.page().text("#prompt"), "Player 1's turn");
}

#[test]
fn on_a_later_day_the_bare_address_resumes_only_a_game_under_way() {
    let untouched: fn(&mut Tab) = |_| {};
    for (play, next_day) in
        [(untouched, "menu"), (|tab| _ = tab.win_in(2), "menu"), (|tab| _ = tab.miss(1), "solo/pro")]
    {
        let mut tab = Tab::new(1);
        play(tab.open("solo/pro"));
        assert_eq!(tab.open("help").open("").model().route.path(), "solo/pro");
        assert_eq!(tab.next_day().handle(Event::Tick).open("").model().route.path(), next_day);
    }
}

#[test]
fn a_retry_keeps_the_wording_of_its_game() {
    let mut tab = Tab::new(1);
    tab.grades_games = true;
    let rows = score(score(tab.open("solo/rookie"), 0, 0), 1, 2).give_up().page().texts("#row .words");
    let retry =
        tab.press("open-review").page().links().into_iter().find(|link| link.starts_with("retry/")).unwrap();
    assert_eq!(score(tab.open(&retry), 1, 2).page().texts("#row .words").last(), rows.last());
}
