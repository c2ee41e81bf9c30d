use baseball_rules::challenge::{Attempt, Challenge, MAX_GUESSES};
use baseball_rules::link::{self, LinkError, MAX_TOKEN_CHARS};
use baseball_rules::{Digits, Game, Name, Rules, Seat};
use fastrand::Rng;

fn attempt(random: &mut Rng, mut game: Game, guesses: usize, name: &str) -> Option<Attempt> {
    for _ in 0..guesses {
        let _ = game.guess(Seat::First, game.card().rules.secret_at(random.u32(..)));
    }
    game.resign(Seat::First);
    Attempt::new(Name::new(name), random.bool(), &game)
}

fn random_challenge(random: &mut Rng) -> Challenge {
    let digits = random.choice(Digits::ALL).unwrap();
    let tries = random.bool().then(|| random.u8(Rules::TRIES));
    let rules = Rules::new(random.u8(Rules::LENGTHS), digits, random.bool(), random.bool(), tries).unwrap();
    let secret = rules.secret_at(random.u32(..));
    let [sender, reply] = ["민지", ""].map(|name| {
        let guesses = random.usize(..12);
        attempt(random, Game::solo(rules, secret), guesses, name).filter(|_| random.bool())
    });
    Challenge { long_reply: None, from: None, rules, secret, serial: random.u16(..), sender, reply }
}

#[test]
fn every_challenge_survives_its_link() {
    let mut random = Rng::with_seed(1);
    for _ in 0..5_000 {
        let challenge = random_challenge(&mut random);
        let token = challenge.to_token();
        assert!(token.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(Challenge::from_token(&token), Ok(challenge));
    }
}

#[test]
fn every_cut_and_every_changed_letter_is_noticed() {
    let mut random = Rng::with_seed(2);
    for _ in 0..300 {
        let token = random_challenge(&mut random).to_token();
        for place in 0..token.len() {
            let (head, tail) = token.split_at(place);
            let letter = random.alphanumeric();
            let mutants = [
                head.into(),
                format!("{head}{}", &tail[1..]),
                format!("{head}{letter}{}", &tail[1..]),
                format!("{head}{letter}{tail}"),
            ];
            for mutant in mutants.iter().filter(|&mutant| *mutant != token) {
                assert_eq!(Challenge::from_token(mutant), Err(LinkError::Damaged), "{mutant}");
            }
        }
    }
}

#[test]
fn any_body_with_a_good_checksum_is_refused_or_legal() {
    let mut random = Rng::with_seed(3);
    let mut refused = 0;
    for _ in 0..20_000 {
        let mut body = link::unpack(1, &random_challenge(&mut random).to_token()).unwrap();
        let place = random.usize(..body.len());
        body[place] = random.u8(..);
        match Challenge::from_token(&link::pack(1, &body)) {
            Ok(challenge) => assert!(challenge.rules.check_secret(challenge.secret.digits()).is_ok()),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 5_000);
}

#[test]
fn later_and_oversized_links_say_so() {
    assert_eq!(Challenge::from_token(&link::pack(2, b"anything")), Err(LinkError::OtherVersion));
    assert_eq!(Challenge::from_token(&"a".repeat(MAX_TOKEN_CHARS + 1)), Err(LinkError::TooLong));
}

#[test]
fn the_largest_challenge_fits() {
    let mut random = Rng::with_seed(4);
    let rules: Rules = "6of1-9.repeats".parse().unwrap();
    let secret = rules.secret_at(0);
    let [sender, reply] =
        [0, 1].map(|_| attempt(&mut random, Game::solo(rules, secret), MAX_GUESSES, &"🧢".repeat(12)));
    let challenge =
        Challenge { long_reply: None, from: None, rules, secret, serial: u16::MAX, sender, reply };
    assert_eq!(Challenge::from_token(&challenge.to_token()), Ok(challenge));
}

#[test]
fn released_links_still_open() {
    let lines: Vec<_> =
        include_str!("../../../../tests/fixtures/challenges-v1.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 3);
    for line in lines {
        let (token, expected) = line.split_once('\t').unwrap();
        let Challenge { rules, secret, sender, reply, .. } = Challenge::from_token(token).unwrap();
        let [sender, reply] = [sender, reply].map(|attempt| {
            attempt.map_or("-".into(), |Attempt { name, game, .. }| {
                game.card()
                    .clues(Seat::First)
                    .iter()
                    .fold(name.to_string(), |text, clue| format!("{text} {}", clue.guess))
            })
        });
        assert_eq!(format!("{rules}\t{secret}\t{sender}\t{reply}"), expected);
    }
}
