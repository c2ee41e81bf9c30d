//! Every language, with every way of scoring.

use baseball_rules::riddle::Riddle;
use number_baseball::i18n::Scoring;
use number_baseball::store::{Language, Wording};

use crate::harness::{Tab, language, message, texts};

/// What belongs to one way of scoring alone, in any language. `#` stands for a count.
const VOCABULARIES: [(Wording, &str); 4] = [
    (
        Wording::Letters,
        "strike strikes strikeout ball balls outs OUT #S 스트라이크 삼진 아웃 #볼 볼이 볼은 ストライク ボール 三振 アウト 好球 壞球",
    ),
    (Wording::HitsAndBlows, "hit hits blow blows #H 히트 블로 ヒット ブロー"),
    (Wording::Ab, "#A0B #A1B #A2B"),
    (Wording::BullsAndCows, "bull bulls cow cows #C 황소 암소 #ブル #カウ 公牛 母牛"),
];

/// The words of the screens that speak of scores, and of what they share.
fn tour(language: Language, wording: Wording) -> String {
    let mut tab = Tab::new(1);
    tab.grades_games = true;
    tab.configure(|settings| (settings.language, settings.wording) = (Some(language), Some(wording)));
    let mut said = String::new();
    let mut read = |tab: &mut Tab| said.extend(tab.page().texts("main").into_iter().map(|text| text + "\n"));
    for route in [
        "solo/rookie",
        "solo/pro",
        "race/showdown",
        "help",
        "puzzle/sheet/2/1",
        "referee/rookie",
        "season",
        "rules/solo",
    ] {
        read(tab.open(route));
    }
    for lesson in 1..=13 {
        read(tab.open(&format!("lesson/{lesson}")));
        read(tab.give_up());
    }
    read(tab.open("solve/3of0-9/682-1S0B/614-0S1B/206-0S2B/738-0S0B/780-0S1B"));
    read(tab.open("solo/rookie").miss(3));
    read(tab.give_up());
    read(tab.press("open-review"));
    read(tab.open("daily").win_in(4));
    let shared = tab.share("share");
    read(tab.press("share-ways"));
    for route in ["menu", "calendar", "stats"] {
        read(tab.open(route));
    }
    // The title is the game's name, whatever the scoring, and a link is no word.
    (said + shared.split("#/").next().unwrap()).replace(&message(language, "app-title"), "")
}

fn has_word(said: &str, word: &str) -> bool {
    let (needs_count, word) = word.strip_prefix('#').map_or((false, word), |word| (true, word));
    let is_latin = |sign: Option<char>| word.is_ascii() && sign.is_some_and(|sign| sign.is_ascii_lowercase());
    let said = if word.starts_with(char::is_lowercase) { said.to_lowercase() } else { said.to_owned() };
    said.match_indices(word).any(|(place, _)| {
        let (before, after) = (said[..place].chars().next_back(), said[place + word.len()..].chars().next());
        (!needs_count || before.is_some_and(|sign| sign.is_ascii_digit()))
            && !is_latin(before)
            && !is_latin(after)
    })
}

#[test]
fn a_way_of_scoring_has_no_word_of_another_in_any_language() {
    for language in Language::all() {
        for (wording, _) in VOCABULARIES {
            let said = tour(language, wording);
            assert!(!said.contains(['{', '}']), "a field is not filled in: {language:?}");
            for (owner, words) in VOCABULARIES {
                let found: Vec<_> = words.split(' ').filter(|word| has_word(&said, word)).collect();
                assert_eq!(found.is_empty(), owner != wording, "{language:?}, {wording:?}: {found:?}");
            }
        }
    }
}

#[test]
fn the_solver_reads_a_score_as_each_way_of_scoring_writes_it() {
    for wording in Wording::ALL {
        let [strike, ball] = Scoring::new(texts(language("en")), Some(wording), None).letters();
        let sample = format!("123 1{strike} 2{ball}");
        assert_eq!(Riddle::read(&sample).unwrap().lines[0].clue(), "123:1S2B".parse().ok(), "{sample}");
    }
}

#[test]
fn a_shared_result_has_a_key_and_reads_without_colour() {
    let mut tab = Tab::new(1);
    tab.configure(|settings| settings.language = Some(language("zh-Hant")));
    let text = tab.open("daily").win_in(1).share("share");
    assert_eq!(text.lines().collect::<Vec<_>>()[1..3], ["4A0B 🎯🎯🎯🎯", "A 🎯 位置也對・B 🔀 只有數字對"]);
}

#[test]
fn friends_in_every_language_fill_one_table() {
    let mut link = "daily".to_owned();
    for (place, language) in Language::all().enumerate() {
        let mut tab = Tab::new(place as u64 + 1);
        tab.configure(|settings| settings.language = Some(language));
        let page = tab.open(&link).win_in(place + 1).page();
        assert!(place == 0 || page.all("#standing").len() == place + 1, "{language:?}");
        link = page.attribute("#share", "data-value").unwrap();
    }
}
