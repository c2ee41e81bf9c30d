use baseball_rules::{Fact, Preset, Score};
use number_baseball::{
    i18n::{Scoring, Template, Texts},
    store::{Language, Wording},
};

#[test]
fn korean_particles_follow_the_sound_of_each_digit() {
    let said: Vec<String> = (0..10)
        .map(|digit| Texts::of(Language::Korean).fact(Fact::Absent { digit }).chars().take(2).collect())
        .collect();
    assert_eq!(said.join(" "), "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는");
}

#[test]
fn korean_uses_the_verb_for_guessing_right_and_not_the_one_for_fitting_together() {
    let files = std::fs::read_dir("src/i18n/texts").unwrap();
    let source: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(source.contains("맞히") && !source.contains("맞추") && !source.contains("맞춰"));
}

/// Texts are constants, so each of these panics is a compile error in the app.
#[test]
fn a_text_must_take_the_values_that_its_callers_give() {
    for text in ["{0}", "{0} {1} {2}", "{1} {1}", "{0} {one}", "{0} {1"] {
        assert!(std::panic::catch_unwind(|| Template::<2>::new(text)).is_err(), "{text}");
    }
    assert!(std::panic::catch_unwind(|| Template::<2>::using_some("{2}")).is_err());
    assert_eq!(Template::<2>::new("{1| try| tries}, {0:은|는}").with("민지", 1), "1 try, 민지는");
}

#[test]
fn scores_read_as_the_rules_give_them() {
    let own = Preset::ALL.map(|preset| (None, preset));
    let styles = own.into_iter().chain(Wording::ALL.map(|wording| (Some(wording), Preset::Pro)));
    let read = |(wording, preset), language| {
        let scoring = Scoring::new(Texts::of(language), wording, Some(preset));
        [Score { strikes: 1, balls: 2 }, Score::default()].map(|score| scoring.score(score, 4)).join(" / ")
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
        ("1H 2B / 0H 0B", "1H 2B / 0H 0B"),
        ("1A2B / 0A0B", "1A2B / 0A0B"),
        ("황소 1, 암소 2 / 황소 0, 암소 0", "1 bull, 2 cows / 0 bulls, 0 cows"),
    ];
    for (style, (korean, english)) in styles.zip(expected) {
        assert_eq!([read(style, Language::Korean), read(style, Language::English)], [korean, english]);
    }
    for preset in own {
        assert_eq!(
            [Language::Japanese, Language::Chinese].map(|language| read(preset, language)),
            ["1H 2B / 0H 0B", "1A2B / 0A0B"]
        );
    }
}

#[test]
fn a_name_is_never_read_as_a_template() {
    assert_eq!(Template::<2>::new("{0} and {1}").with("{1}", "{"), "{1} and {");
}
