use baseball_rules::riddle::{MOST_CHARS, Riddle, RiddleError};

fn rows(text: &str) -> String {
    match Riddle::read(text) {
        Ok(riddle) => riddle.clues.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        Err(_) => "ask".into(),
    }
}

#[test]
fn the_vectors_read_the_same_however_they_are_spaced_or_typed() {
    let vectors = include_str!("../../../../tests/vectors/riddles.txt");
    let full_width = |sign: char| {
        if sign.is_ascii_graphic() { char::from_u32(u32::from(sign) + 0xfee0).unwrap() } else { sign }
    };
    let cases: Vec<_> = vectors.split("\n\n").skip(1).map(|case| case.split_once("\n=> ").unwrap()).collect();
    assert_eq!(cases.len(), 11);
    for (text, expected) in cases {
        for variant in [
            text.to_owned(),
            text.to_uppercase(),
            text.chars().map(full_width).collect(),
            format!("\u{feff}{}\r\n", text.replace('\n', " \r\n\r\n")),
            text.replace(' ', "\u{a0}"),
        ] {
            assert_eq!(rows(&variant), expected.trim(), "{variant}");
        }
    }
}

#[test]
fn other_wordings_are_read_or_asked_about() {
    for (text, expected) in [
        ("[6][8][2] One digit is right and in its place", "682:1S0B"),
        ("Hint 1: 614 - 1 number is correct but in a wrong position", "614:0S1B"),
        ("206 Two digits are right, but both are in the wrong place", "206:0S2B"),
        ("738 All digits are wrong\n739 No digit is correct", "738:0S0B 739:0S0B"),
        ("123 two numbers are correct, one well placed and the other misplaced", "123:1S1B"),
        ("123 two are right but only one is in the right place", "123:1S1B"),
        ("One number is correct and well placed: 682", "682:1S0B"),
        (
            "682 숫자 하나는 맞고 자리도 맞음\n206 숫자 두 개는 맞지만 위치가 틀림\n738 맞는 숫자 없음",
            "682:1S0B 206:0S2B 738:0S0B",
        ),
        (
            "682 1つの数字が正しく、位置も正しい\n206 2つの数字は正しいが位置が違う\n738 すべて間違い",
            "682:1S0B 206:0S2B 738:0S0B",
        ),
        (
            "682 一个号码正确且位置正确\n206 兩個號碼正確，但位置都不正確\n738 没有一个号码正确",
            "682:1S0B 206:0S2B 738:0S0B",
        ),
        (
            "123 스트라이크 1, 볼 2\n456 안타!\n789 원스트라이크 투볼\n147 올볼",
            "123:1S2B 456:0S0B 789:1S2B 147:0S3B",
        ),
        ("1234 1 스트라이크, 2 볼, 1 아웃\n5678 4 아웃", "1234:1S2B 5678:0S0B"),
        ("1 2 3 1 strike 1 ball\n1-2-4 S1 B0\n1251S0B", "123:1S1B 124:1S0B 125:1S0B"),
        ("1234 1B 2C\n5678 1B", "1234:1S2B 5678:1S0B"),
        ("123 1S, 456 2B", "123:1S0B 456:0S2B"),
        ("2026. 12. 25. 오후 3:05, 지호 : 527\n2026. 12. 25. 오후 3:06, 유나 : 1스", "527:1S0B"),
        ("[12/25/26, 10:15:02 PM] Sam: 527\n[12/25/26, 10:16:00 PM] Jo: 2 balls", "527:0S2B"),
        ("Can you crack the code?\n177 out", "177:0S0B"),
        ("123 one number is correct", "ask"),
        ("123 1아웃", "ask"),
        ("123 not 1S", "ask"),
        ("123 2S1B", "ask"),
        ("123 1S 1S", "ask"),
    ] {
        assert_eq!(rows(text), expected, "{text}");
    }
}

#[test]
fn a_refusal_names_its_line() {
    for (text, error) in [
        ("123 1S1B\n4567 2B", RiddleError::OtherLength(2)),
        ("123 1S1B\n\n456 close, try again", RiddleError::NoScore(3)),
        ("123\n456 1S", RiddleError::NoScore(1)),
        ("123 1S\n2B", RiddleError::NoGuess(2)),
        ("123 4S", RiddleError::ImpossibleScore(1)),
        ("hello", RiddleError::NoRows),
        (&"123 1S\n".repeat(61), RiddleError::TooLong),
        (&"x".repeat(MOST_CHARS + 1), RiddleError::TooLong),
    ] {
        assert_eq!(Riddle::read(text), Err(error), "{text}");
    }
    assert_eq!(Riddle::read("A riddle\n123 1S").unwrap().skipped, [1]);
}

#[test]
fn the_rules_follow_from_the_rows() {
    for (text, picked, expected) in [
        ("295 1S\n486 1B\n360 1B\n249 2S\n177 out", "3of0-9", "3of0-9"),
        ("123 1S", "rookie", "rookie"),
        ("120 1S", "rookie", "3of0-9"),
        ("1122 2S2B", "3of0-9", "4of0-9.repeats"),
    ] {
        assert_eq!(Riddle::read(text).unwrap().rules(picked.parse().unwrap()).to_string(), expected);
    }
}

#[test]
fn no_text_panics() {
    let pieces = [
        "123", "4 5 6", "9", "S", "b", "스", "볼", "out", "one", "place", "[", "]", ":", " ", "\n", "１",
        "位置", "İ", "a ",
    ];
    let (mut random, mut read) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..5_000 {
        let text: String = (0..random.usize(..9)).map(|_| random.choice(pieces).unwrap()).collect();
        read += usize::from(Riddle::read(&text).is_ok());
    }
    assert!(read > 10, "{read}");
}
