use baseball_rules::{Code, Seat};
use number_baseball::career;
use number_baseball::reducer::Notice;
use number_baseball::store::Mistake;

use crate::harness::Tab;

#[test]
fn hard_mode_refuses_a_guess_that_breaks_a_row_and_belongs_to_its_game() {
    let mut tab = Tab::new(1);
    tab.configure(|settings| settings.hard = true).open("solo/rookie").miss(1);
    tab.configure(|settings| settings.hard = false);
    let (table, row) = (tab.table(), tab.table().card.clues(Seat::First)[0]);
    let misfit: Code =
        table.card.rules.secrets().find(|&code| code != row.guess && !row.allows(code)).unwrap();
    assert_eq!((tab.enter(misfit).notice(), tab.table().card.rows.len()), (Some(Notice::BreaksRow(0)), 1));

    let secret = tab.secret();
    tab.enter(secret).press("share-ways");
    assert!(tab.store().record(&tab.board().id).unwrap().terms.hard);
    assert!(tab.html().contains("2/10 · Hard mode"));
    assert!(!tab.again().table().terms.hard);
}

#[test]
fn the_rating_follows_skill_and_the_commonest_mistake_leads_to_its_lesson() {
    let mut tab = Tab::new(1);
    tab.grades_games = true;
    tab.open("solo/rookie").miss(6).win_in(1);
    let careless = tab.store().record(&tab.board().id).unwrap();
    assert!(careless.skill < Some(30) && !careless.mistakes.is_empty());
    tab.again().next_day().win_in(2);
    let page = tab.open("stats").html();
    // A second guess that hits weighs a quarter of a whole game.
    let mean = (f64::from(careless.skill.unwrap()) + 25.0) / 1.25;
    assert!(
        (career::rating::history(tab.store())[1].1 - mean).abs() < 0.01
            && page.contains(r##"href="#/lesson/"##),
        "{page}"
    );

    let mistake =
        |guess: &str, row: &str, left| Mistake::of(guess.parse().unwrap(), row.parse().unwrap(), left);
    let found = [
        mistake("145", "123:0S0B", 9),
        mistake("124", "123:1S0B", 9),
        mistake("145", "123:0S1B", 9),
        mistake("145", "123:0S1B", 1),
    ];
    assert_eq!(found, Mistake::ALL);
}
