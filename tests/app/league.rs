use crate::harness::Tab;
use baseball_rules::{Code, Seat};
use number_baseball::career;
use number_baseball::{
    career::Ladder,
    reducer::{Key, Msg, Notice, Task},
    store::Mistake,
};

/// Wins with the first guess that this player gets. A draw, if the opponent hits too, is played again.
fn win_duel(tab: &mut Tab) {
    tab.enter(918).win_in(1);
    assert_eq!(tab.table().task, Task::Over);
}

fn feats(tab: &mut Tab) -> usize {
    tab.open("stats").html().matches(r#"data-earned="true""#).count()
}

#[test]
fn two_wins_climb_a_step_and_two_losses_start_the_series_again() {
    let mut tab = Tab::new(1);
    let ladder = |tab: &Tab| (Ladder::of(tab.store()).steps, Ladder::of(tab.store()).series.wins);
    assert_eq!(tab.open("league/ace").model().route.path(), "league");
    win_duel(tab.open("league/friendly/goldfish"));
    assert_eq!(ladder(&tab), (0, [0, 0]));

    win_duel(tab.open("league/goldfish"));
    assert_eq!(ladder(tab.again().enter(918).give_up()), (0, [1, 1]));
    assert_eq!(ladder(tab.again().enter(918).give_up()), (0, [0, 0]));
    while ladder(&tab).0 < 7 {
        tab.go_on();
        win_duel(&mut tab);
    }
    tab.go_on();
    assert_eq!(tab.model().route.path(), "dodge/rookie");

    // The coach's guesses corner him in six.
    let mut helped = Tab::new(2);
    helped.open("dodge/rookie");
    while helped.table().task == Task::Guess {
        while helped.board().draft.digits().is_empty() {
            helped.send(Msg::Hint);
        }
        helped.send(Msg::Key(Key::Submit));
    }
    helped.table().card.clues(Seat::First).iter().for_each(|clue| _ = tab.enter(clue.guess));
    assert_eq!((tab.table().card.rows.len(), ladder(&tab).0), (6, 8));

    let (file, earned) = (tab.export(), feats(&mut tab));
    let mut new_phone = Tab::new(3);
    assert_eq!((ladder(new_phone.import(&file)).0, feats(&mut new_phone)), (8, earned));
    assert!(earned >= 3 && new_phone.html().contains("Goldie"));
}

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
