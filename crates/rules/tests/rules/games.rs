use baseball_rules::Seat::{First, Second};
use baseball_rules::{Code, Format, Game, Outcome, Preset, Refusal, Rules, Scorecard};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn play(game: &mut Game, guesses: &str) {
    for guess in guesses.split(' ') {
        game.guess(game.card().turn().unwrap(), code(guess)).unwrap();
    }
}

fn duel(rules: Rules) -> Game {
    let mut game = Game::duel(rules, First);
    assert_eq!(game.guess(First, code("123")), Err(Refusal::NotStarted));
    game.choose(First, code("123")).unwrap();
    game.choose(Second, code("456")).unwrap();
    game
}

const SHOWDOWN: Rules = Preset::Showdown.rules();

#[test]
fn the_last_try_can_win_or_lose() {
    for (last, winner) in [("386", First), ("387", Second)] {
        let mut game = Game::solo(SHOWDOWN, code("386"));
        play(&mut game, "123 456");
        assert_eq!(game.revealed(First), None);
        play(&mut game, last);
        assert_eq!(game.card().outcome(), Some(Outcome::Won(winner)));
        assert_eq!(game.revealed(First), Some(code("386")));
        assert_eq!(game.guess(First, code("789")), Err(Refusal::GameOver));
    }
}

#[test]
fn a_refused_guess_changes_nothing() {
    let mut game = Game::race(SHOWDOWN, code("386"), First);
    play(&mut game, "123");
    let before = game.clone();
    for (seat, guess, refusal) in [
        (First, "456", Refusal::NotYourTurn),
        (Second, "123", Refusal::AlreadyGuessed),
        (Second, "45", Refusal::TooShort),
        (Second, "455", Refusal::Repeats(5)),
        (Second, "450", Refusal::NotAllowed(0)),
    ] {
        assert_eq!(game.guess(seat, code(guess)), Err(refusal));
        assert_eq!(game, before);
    }
}

#[test]
fn a_race_ends_at_the_first_correct_guess_or_in_a_draw() {
    let mut game = Game::race(SHOWDOWN, code("386"), Second);
    play(&mut game, "386");
    assert_eq!(game.card().outcome(), Some(Outcome::Won(Second)));
    let mut game = Game::race(SHOWDOWN, code("386"), First);
    play(&mut game, "123 124 125 126 127 128");
    assert_eq!(game.card().outcome(), Some(Outcome::Draw));
}

#[test]
fn in_an_open_race_a_spent_player_waits_while_the_other_plays_on() {
    let mut card = Scorecard::new(SHOWDOWN, Format::OpenRace, First);
    for clue in ["123:0S1B", "124:0S0B", "125:0S0B"] {
        card.record(Second, clue.parse().unwrap());
    }
    assert_eq!(card.check(Second, code("386")), Err(Refusal::NoTriesLeft));
    assert_eq!(card.check(First, code("123")), Err(Refusal::AlreadyGuessed));
    assert_eq!(card.hiding(Second).check(First, code("123")), Ok(()));
    assert!(card.is_legal());
    card.record(Second, "386:3S0B".parse().unwrap());
    assert!(!card.is_legal());
}

#[test]
fn a_duel_owes_the_second_player_a_last_guess() {
    for (guesses, outcome) in [
        ("456", None),
        ("456 123", Some(Outcome::Draw)),
        ("456 456", Some(Outcome::Won(First))),
        ("123 123", Some(Outcome::Won(Second))),
        ("781 781 782 782 783 783", Some(Outcome::Draw)),
    ] {
        let mut game = duel(SHOWDOWN);
        play(&mut game, guesses);
        assert_eq!(game.card().outcome(), outcome, "{guesses}");
    }
}

#[test]
fn under_pro_a_guess_may_start_with_zero_and_a_secret_may_not() {
    let mut game = Game::duel(Preset::Pro.rules(), First);
    assert_eq!(game.choose(First, code("0123")), Err(Refusal::LeadingZero));
    assert_eq!(Game::solo(Preset::Pro.rules(), code("1023")).guess(First, code("0123")), Ok(()));
}

#[test]
fn a_game_is_stored_as_facts_and_checked_when_loaded() {
    let mut game = duel(SHOWDOWN);
    play(&mut game, "789 781 782");
    game.resign(Second);
    let json = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    for (good, bad) in [("782", "789"), ("781", "788"), ("456", "45"), ("duel", "race")] {
        assert!(serde_json::from_str::<Game>(&json.replace(good, bad)).is_err(), "{bad}");
    }
    assert!(!format!("{game:?}").contains("456"));
}
