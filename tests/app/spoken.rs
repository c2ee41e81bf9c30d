//! What live regions say. `tests/e2e/spoken.spec.js` reads the accessibility tree.

use number_baseball::reducer::{Key, Msg};
use number_baseball::store::Language;

use crate::harness::{Page, Tab};

fn spoken(page: &Page) -> String {
    page.texts("[aria-live], [role=status], [role=alert]").join("\n")
}

#[test]
fn a_guess_is_spoken_as_it_is_typed_and_a_secret_never_is() {
    for route in ["rival/duel/rookie", "duel/rookie", "compose/rookie"] {
        let mut tab = Tab::new(1);
        tab.open(route);
        for key in [5, 5, 8, 7].map(Key::Digit).into_iter().chain([Key::Submit]) {
            let said = spoken(&tab.send(Msg::Key(key)).page());
            assert!(
                !["587", "5 8", "5 repeats"].iter().any(|secret| said.contains(secret)),
                "{route}: {said}"
            );
        }
    }
    let mut tab = Tab::new(1);
    let page = tab
        .open("rival/duel/rookie")
        .enter(587)
        .send(Msg::Key(Key::Digit(4)))
        .send(Msg::Key(Key::Digit(1)))
        .page();
    assert_eq!([page.text("#typed"), page.text("#my-secret")], ["4 1", "Your secret: 587"]);
}

#[test]
fn a_row_is_spoken_with_the_number_and_the_words_on_screen() {
    let mut tab = Tab::new(1);
    let page = tab.open("lesson/1").page();
    assert!(
        page.texts("#row")[1].starts_with("Row 2, 4 3 7: OUT.") && page.texts("#row")[0].contains("2 S 0 B")
    );
    assert!(tab.enter(185).page().text("#announcer").starts_with("Row 4, 1 8 5: 3 S 0 B."));
}

#[test]
fn out_is_explained_once_to_a_player_who_knows_it_as_a_base_hit() {
    let is_explained = |tab: &mut Tab, route| tab.open(route).page().text("#caption").contains("same call");
    let mut tab = Tab::new(1);
    assert!(!is_explained(&mut tab, "lesson/1"));
    assert!(is_explained(tab.open("solo/rookie").win_in(3), "lesson/1"));
    assert!(!is_explained(tab.enter(185), "lesson/2"));
}

#[test]
fn each_language_button_is_in_its_own_language() {
    let page = Tab::new(1).open("settings").page();
    for language in Language::all() {
        assert_eq!(page.text(&format!("button[lang={}]", language.tag())), language.own_name());
    }
}
