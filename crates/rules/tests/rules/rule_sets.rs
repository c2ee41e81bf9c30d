use baseball_rules::{Code, Dice, Digits, Name, Preset, Refusal, Rules, RulesError};

fn every_shape() -> impl Iterator<Item = Rules> {
    Rules::LENGTHS.flat_map(|length| {
        Digits::ALL.into_iter().flat_map(move |digits| {
            (0..4).map(move |flags| Rules::new(length, digits, flags & 1 == 1, flags & 2 == 2, None).unwrap())
        })
    })
}

#[test]
fn presets_have_their_published_sizes() {
    assert_eq!(Preset::ALL.map(|preset| preset.rules().secret_count()), [504, 4536, 5040, 504]);
}

#[test]
fn the_secrets_are_exactly_the_legal_codes() {
    for rules in every_shape().filter(|rules| rules.length() <= 5) {
        let codes = (0..10u32.pow(rules.length() as u32))
            .map(|value| Code::from_value(value, rules.length()).unwrap());
        assert!(
            rules.secrets().eq(codes.filter(|code| rules.check_secret(code.digits()).is_ok())),
            "{rules}"
        );
    }
}

#[test]
fn every_secret_is_drawn_by_equally_many_words() {
    for rules in Preset::ALL.map(Preset::rules) {
        let count = rules.secret_count();
        let draw = |word: u32| rules.draw(&mut Dice::new(&word.to_le_bytes()));
        let whole_laps = u32::MAX / count;
        for lap in [0, 1, whole_laps / 2, whole_laps - 1] {
            assert!((0..count).map(|offset| draw(lap * count + offset).unwrap()).eq(rules.secrets()));
        }
        assert!(
            (whole_laps * count..=u32::MAX).all(|word| draw(word).is_none()),
            "the last, partial lap is refused"
        );
    }
}

#[test]
fn a_refused_word_is_followed_by_the_next() {
    let mut dice = Dice::new(&[1, 0, 0, 0, 255, 255, 255, 255]);
    assert_eq!(Preset::Rookie.rules().draw(&mut dice).unwrap().to_string(), "124");
}

#[test]
fn every_rule_set_survives_its_text_form() {
    for shape in every_shape() {
        for rules in Rules::TRIES.map(Some).chain([None]).map(|tries| shape.with_tries(tries)) {
            assert_eq!(rules.to_string().parse(), Ok(rules));
            assert_eq!(rules.spelled_out().parse(), Ok(rules));
        }
    }
    assert_eq!("4of0-9.nolead".parse::<Rules>().unwrap().to_string(), "pro");
}

#[test]
fn bad_rules_say_why() {
    for (text, error) in [
        ("2of1-9", RulesError::Length),
        ("7of1-9", RulesError::Length),
        ("3of1-9.0", RulesError::Tries),
        ("3of1-9.31", RulesError::Tries),
        ("3of1-8", RulesError::Malformed),
        ("3of1-9.5.5", RulesError::Malformed),
        ("+3of1-9", RulesError::Malformed),
        ("", RulesError::Malformed),
    ] {
        assert_eq!(text.parse::<Rules>(), Err(error), "{text}");
    }
}

#[test]
fn typed_input_vectors() {
    let lines: Vec<_> = include_str!("../../../../tests/vectors/inputs.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 18);
    for line in lines {
        let fields: Vec<_> = line.split('\t').collect();
        let text: String = serde_json::from_str(fields[1]).unwrap();
        let result = match fields[0].parse::<Rules>().unwrap().parse_guess(&text) {
            Ok(code) => code.to_string(),
            Err(Refusal::TooShort) => "too short".into(),
            Err(Refusal::TooLong) => "too long".into(),
            Err(Refusal::Repeats(digit)) => format!("repeats {digit}"),
            Err(Refusal::NotAllowed(digit)) => format!("{digit} not allowed"),
            Err(Refusal::NotADigit) => "not a digit".into(),
            Err(other) => format!("{other:?}"),
        };
        assert_eq!(result, fields[2], "{line}");
    }
}

#[test]
fn parsed_text_is_the_legal_code_that_its_digits_spell() {
    let alphabet: Vec<char> = "0123456789012345678９ ,-\n\u{3000}a삼.".chars().collect();
    let shapes: Vec<_> = every_shape().collect();
    let mut random = fastrand::Rng::with_seed(2);
    let mut accepted = 0;
    for _ in 0..50_000 {
        let rules = *random.choice(&shapes).unwrap();
        let text: String = (0..random.usize(..9)).map(|_| *random.choice(&alphabet).unwrap()).collect();
        let digits: Vec<u8> =
            text.replace('９', "9").bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
        let expected = if text.contains(['a', '삼', '.']) {
            Err(Refusal::NotADigit)
        } else {
            rules.check_guess(&digits)
        };
        assert_eq!(rules.parse_guess(&text), expected, "{text:?}");
        accepted += usize::from(expected.is_ok());
    }
    assert!(accepted > 1_000);
    assert_eq!(Preset::Rookie.rules().parse_guess(&" ".repeat(1_000_000)), Err(Refusal::TooLong));
}

#[test]
fn names_are_short_and_on_one_line() {
    assert_eq!(Name::new("  민\n지\u{202e} ").as_str(), "민지");
    assert_eq!(Name::new(&"가".repeat(99)).as_str(), "가".repeat(12));
    assert_eq!(Name::new(" ").or("Guest"), "Guest");
}
