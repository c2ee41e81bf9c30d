use baseball_rules::{Fact, Preset, Score};
use number_baseball::{
    i18n::{ScoreStyle, Texts},
    store::{Language, Wording},
};

const ENGLISH: &str = include_str!("../src/i18n/en.rs");
const KOREAN: &str = include_str!("../src/i18n/ko.rs");

#[test]
fn both_languages_use_the_same_values_in_each_text() {
    let values = |source: &'static str| {
        let texts = source
            .split_once("takes_first_ending")
            .unwrap()
            .1
            .split_once(",\n\n")
            .unwrap()
            .1
            .split('"')
            .skip(1)
            .step_by(2);
        texts.map(|text| ["{0", "{1", "{2", "{3"].map(|field| text.contains(field))).collect::<Vec<_>>()
    };
    assert!(values(ENGLISH).len() > 250);
    assert_eq!(values(ENGLISH), values(KOREAN));
}

#[test]
fn korean_particles_follow_the_sound_of_each_digit() {
    let said: Vec<String> = (0..10)
        .map(|digit| Texts::of(Language::Korean).fact(Fact::Absent { digit }).chars().take(2).collect())
        .collect();
    assert_eq!(said.join(" "), "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는");
    assert!(KOREAN.contains("맞히") && !KOREAN.contains("맞추") && !KOREAN.contains("맞춰"));
}

#[test]
fn scores_read_as_the_rules_give_them() {
    let own = Preset::ALL.map(|preset| ScoreStyle::of(preset.rules(), None));
    let styles =
        own.into_iter().chain(Wording::ALL.map(|wording| ScoreStyle::of(Preset::Pro.rules(), Some(wording))));
    let read = |style, language| {
        [Score { strikes: 1, balls: 2 }, Score::default()]
            .map(|score| Texts::of(language).score(style, score, 4))
            .join(" / ")
    };
    let expected = [
        ("스트라이크 1, 볼 2 / 안타! 맞은 숫자 없음", "Strikes 1, balls 2 / Base hit! No match"),
        (
            "1 스트라이크, 2 볼, 1 아웃 / 0 스트라이크, 0 볼, 4 아웃",
            "1 strike, 2 balls, 1 out / 0 strikes, 0 balls, 4 outs",
        ),
        ("1S 2B / OUT", "1S 2B / OUT"),
        ("1S2B / OUT", "1S2B / OUT"),
        ("1S 2B / OUT", "1S 2B / OUT"),
        ("1스트라이크 2볼 / 아웃", "1 strike 2 balls / Out"),
        ("2볼 1스트라이크 / 낫싱", "2 balls 1 strike / Nothing"),
        ("1A2B / 0A0B", "1A2B / 0A0B"),
        ("황소 1, 암소 2 / 황소 0, 암소 0", "1 bull, 2 cows / 0 bulls, 0 cows"),
    ];
    for (style, (korean, english)) in styles.zip(expected) {
        assert_eq!([read(style, Language::Korean), read(style, Language::English)], [korean, english]);
    }
}

#[test]
fn a_name_is_never_read_as_a_template() {
    let t = Texts::of(Language::English);
    assert_eq!(t.fill("{0} and {1}", &[&"{1}", &"{"]), "{1} and {");
}
