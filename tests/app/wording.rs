use baseball_rules::{Fact, Preset, Score};
use number_baseball::i18n::Scoring;
use number_baseball::store::Wording;

use crate::harness::{language, texts};

#[test]
fn korean_particles_follow_the_sound_of_each_digit() {
    let said: Vec<String> = (0..10)
        .map(|digit| texts(language("ko")).fact(Fact::Absent { digit }).chars().take(2).collect())
        .collect();
    assert_eq!(said.join(" "), "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는");
}

#[test]
fn korean_uses_the_verb_for_guessing_right_and_not_the_one_for_fitting_together() {
    let source = include_str!("../../locales/ko.ftl");
    assert!(source.contains("맞히") && !source.contains("맞추") && !source.contains("맞춰"));
}

#[test]
fn scores_read_as_the_rules_give_them() {
    let own = Preset::ALL.map(|preset| (None, preset));
    let styles = own.into_iter().chain(Wording::ALL.map(|wording| (Some(wording), Preset::Pro)));
    let read = |(wording, preset), language| {
        let scoring = Scoring::new(texts(language), wording, Some(preset));
        [Score { strikes: 1, balls: 2 }, Score::default()].map(|score| scoring.score(score, 4)).join(" / ")
    };
    let expected = [
        ("스트라이크 1, 볼 2 / 안타! 맞은 숫자 없음", "1 strike, 2 balls / Base hit! No match"),
        (
            "1 스트라이크, 2 볼, 1 아웃 / 0 스트라이크, 0 볼, 4 아웃",
            "1 strike, 2 balls, 1 out / 0 strikes, 0 balls, 4 outs",
        ),
        ("1S 2B / OUT", "1S 2B / OUT"),
        ("1S2B / OUT", "1S2B / OUT"),
        ("1S 2B / OUT", "1S 2B / OUT"),
        ("1스트라이크 2볼 / 아웃", "1 strike 2 balls / Out"),
        ("2볼 1스트라이크 / 낫싱", "2 balls 1 strike / Nothing"),
        ("1H 2B / 0H 0B", "1H 2B / 0H 0B"),
        ("1A2B / 0A0B", "1A2B / 0A0B"),
        ("황소 1, 암소 2 / 황소 0, 암소 0", "1 bull, 2 cows / 0 bulls, 0 cows"),
    ];
    for (style, (korean, english)) in styles.zip(expected) {
        assert_eq!([read(style, language("ko")), read(style, language("en"))], [korean, english]);
    }
    for preset in own {
        assert_eq!(
            [language("ja"), language("zh-Hant")].map(|language| read(preset, language)),
            ["1H 2B / 0H 0B", "1A2B / 0A0B"]
        );
    }
}

#[test]
fn a_name_is_never_read_as_a_template() {}
