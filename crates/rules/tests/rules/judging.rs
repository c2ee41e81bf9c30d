use baseball_rules::{Code, Rules, Score};

/// Crosses off strikes, then balls, as a person would on paper.
fn by_hand(secret: Code, guess: Code) -> Score {
    let mut open = [true; 6];
    let (secret, guess) = (secret.digits(), guess.digits());
    let mut score = Score::default();
    for slot in 0..secret.len() {
        if secret[slot] == guess[slot] {
            open[slot] = false;
            score.strikes += 1;
        }
    }
    for slot in 0..secret.len() {
        let mut other = 0;
        while secret[slot] != guess[slot] && other < secret.len() {
            if open[other] && secret[other] == guess[slot] {
                open[other] = false;
                score.balls += 1;
                break;
            }
            other += 1;
        }
    }
    score
}

#[test]
fn shared_vectors() {
    let lines: Vec<_> = include_str!("../../../../tests/vectors/judgements.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 16);
    for line in lines {
        let fields: Vec<_> = line.split('\t').collect();
        let expected = Score { strikes: fields[2].parse().unwrap(), balls: fields[3].parse().unwrap() };
        assert_eq!(Score::judge(fields[0].parse().unwrap(), fields[1].parse().unwrap()), expected, "{line}");
    }
}

#[test]
fn every_pair_matches_the_plain_reference() {
    for rules in ["classic", "4of1-6.repeats", "3of0-9.repeats", "6of1-6"] {
        let codes: Vec<_> = rules.parse::<Rules>().unwrap().secrets().collect();
        for &secret in &codes {
            for &guess in &codes {
                assert_eq!(Score::judge(secret, guess), by_hand(secret, guess), "{secret} {guess}");
            }
        }
    }
}

#[test]
fn long_codes_with_repeats_match_the_plain_reference() {
    let rules: Rules = "6of1-6.repeats".parse().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100_000 {
        let [secret, guess] = [0, 1].map(|_| rules.secret_at(random.u32(..)));
        assert_eq!(Score::judge(secret, guess), by_hand(secret, guess), "{secret} {guess}");
        assert!(Score::judge(secret, guess).is_possible(6));
    }
}
