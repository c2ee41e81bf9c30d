use baseball_rules::riddle::{Line, MOST_CHARS, Reading, Riddle, RiddleError};

fn rows(text: &str) -> String {
    match Riddle::read(text) {
        Ok(Riddle { lines, .. }) if !lines.iter().any(Line::is_asked) => {
            lines.iter().filter_map(Line::clue).map(|clue| clue.to_string()).collect::<Vec<_>>().join(" ")
        }
        _ => "ask".into(),
    }
}

#[test]
fn the_vectors_read_the_same_however_they_are_spaced_or_typed() {
    let vectors = include_str!("../../../../tests/vectors/riddles.txt");
    let full_width = |sign: char| {
        if sign.is_ascii_graphic() { char::from_u32(u32::from(sign) + 0xfee0).unwrap() } else { sign }
    };
    let cases: Vec<_> = vectors.split("\n\n").skip(1).map(|case| case.split_once("\n=> ").unwrap()).collect();
    assert_eq!(cases.len(), 19);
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
        ("123 1S\n2B", "ask"),
        ("guess strikes balls\n123 2 0", "123:2S0B"),
        ("Guess Cows Bulls\n1234 2 1", "ask"),
        ("guess | correct digits | correct places\n456 | 1 | 1", "ask"),
        ("135 no strikes", "ask"),
        ("Tom: 456\nAnn: 2 balls\nAnn: no wait 1 ball", "ask"),
        ("123 one is right but well placed", "ask"),
        ("123 one is right and in place\nbut who knows", "ask"),
        ("One is right and in place\n682\nOne is right but misplaced\n614\nNothing is correct", "ask"),
    ] {
        assert_eq!(rows(text), expected, "{text}");
    }
}

#[test]
fn a_line_that_is_not_understood_costs_no_other() {
    let lines =
        Riddle::read("A riddle\n123 1S\n\n456 close, try again\n4567 2B\n789 4S\n147 out").unwrap().lines;
    let ask = |guess: &str| Reading::Ask(guess.parse().unwrap());
    let row = |clue: &str| Reading::Row(clue.parse().unwrap());
    assert_eq!(
        lines.iter().map(|line| line.reading).collect::<Vec<_>>(),
        [Reading::Skipped, row("123:1S0B"), ask("456"), ask("4567"), ask("789"), row("147:0S0B")]
    );
    assert_eq!(Riddle::read("hello"), Err(RiddleError::NoRows));
    for long in ["123 1S\n".repeat(61), "x".repeat(MOST_CHARS + 1)] {
        assert_eq!(Riddle::read(&long), Err(RiddleError::TooLong));
    }
}

#[test]
fn a_clue_with_a_word_dropped_added_or_swapped_gets_its_own_score_or_a_question() {
    let clues = [
        ("one number is correct and well placed", "1S0B"),
        ("one number is correct but wrongly placed", "0S1B"),
        ("two digits are right but in the wrong place", "0S2B"),
        ("one digit is right and in the right position", "1S0B"),
        ("two numbers are correct but out of place", "0S2B"),
        ("one is correct but not in place", "0S1B"),
        ("nothing is correct", "0S0B"),
        ("1 strike 2 balls", "1S2B"),
        ("숫자 하나 일치, 자리 불일치", "0S1B"),
        ("숫자 하나는 맞고 자리도 맞음", "1S0B"),
        ("숫자 두 개는 맞지만 위치가 틀림", "0S2B"),
        ("1つの数字は 正しいが 位置が 違う", "0S1B"),
        ("一个号码 正确 但 位置 不正确", "0S1B"),
    ];
    let strangers = [
        "never",
        "almost",
        "maybe",
        "off",
        "least",
        "astray",
        "hardly",
        "no",
        "전혀",
        "거의",
        "아마",
        "たぶん",
        "也许",
        "❌",
        "the",
    ];
    let (mut random, mut read) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..5_000 {
        let (clue, score) = random.choice(clues).unwrap();
        let mut words: Vec<&str> = clue.split(' ').collect();
        let [one, other] = [0; 2].map(|_| random.usize(..words.len()));
        let stranger = random.choice(strangers).unwrap();
        match random.u8(..3) {
            0 => drop(words.remove(one)),
            1 => words.insert(one, stranger),
            // To swap two counts, or two terms, is to say another score in good words.
            _ => words.swap(one, if clue.contains("strike") { one.saturating_sub(1) } else { other }),
        }
        let text = format!("682: {}", words.join(" "));
        let reading = rows(&text);
        assert!(reading == "ask" || reading == format!("682:{score}"), "{text} was read as {reading}");
        assert!(reading == "ask" || stranger == "the" || !words.contains(&stranger), "{text}");
        read += usize::from(reading != "ask");
    }
    assert!(read > 500, "{read}");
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
