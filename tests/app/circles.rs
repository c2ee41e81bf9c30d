use baseball_rules::challenge::{Attempt, Challenge};
use baseball_rules::circle::{CircleLink, Finish, Subject};
use baseball_rules::link_duel::LinkDuel;
use baseball_rules::player::Id;
use baseball_rules::{Game, Seat};
use number_baseball::store::Verdict;
use scraper::ElementRef;

use crate::harness::Tab;

/// The link that a button sends.
fn link_of(tab: &Tab, selector: &str) -> String {
    tab.page().attribute(selector, "data-value").unwrap()
}

/// Presses the ending's main button, and returns what its link carries.
fn share(tab: &mut Tab) -> CircleLink {
    let link = link_of(tab, "#ending .main");
    tab.go_on();
    CircleLink::from_token(link.rsplit('/').next().unwrap()).unwrap()
}

fn open<'a>(tab: &'a mut Tab, link: &CircleLink) -> &'a mut Tab {
    tab.open(&format!("g/{}", link.to_token()))
}

fn table(tab: &Tab) -> Vec<(bool, Option<usize>)> {
    let page = tab.page();
    let read = |row: &ElementRef| {
        (row.attr("data-me").is_some(), row.attr("data-guesses").map(|guesses| guesses.parse().unwrap()))
    };
    page.all("[data-name]").iter().map(read).collect()
}

#[test]
fn no_link_changes_or_makes_up_a_players_own_result() {
    let (mut me, mut friend) = (Tab::new(1), Tab::new(2));
    let mine = share(me.open("daily").win_in(3));
    let mut forged = share(open(&mut friend, &mine).win_in(5));
    forged.circle.games[0].results[0].1 = Finish { guesses: 9, ..Finish::default() };
    assert_eq!(table(open(&mut me, &forged)), [(true, Some(3)), (false, Some(5))]);

    let mut tomorrow = share(friend.next_day().open("daily").win_in(2));
    tomorrow.circle.games[0]
        .results
        .push((mine.circle.members[0].id, Finish { guesses: 1, solved: true, ..Finish::default() }));
    assert_eq!(table(open(me.next_day(), &tomorrow)), [(false, Some(2))]);
}

#[test]
fn no_circle_is_dropped_unless_the_player_deletes_it() {
    let (mut link, mut tab) = (share(Tab::new(1).open("daily").win_in(3)), Tab::new(2));
    for number in 0..20 {
        link.circle.id = Id([number; 4]);
        open(&mut tab, &link);
    }
    let kept: Vec<u8> = tab.store().memberships().iter().map(|one| one.circle.id.0[0]).collect();
    assert_eq!(kept, Vec::from_iter((0..20).rev()));
}

#[test]
fn a_serial_that_matches_by_chance_shows_no_secret() {
    let (mut tab, mut friend) = (Tab::new(1), Tab::new(2));
    let link = link_of(tab.open("solo/rookie").win_in(2), "#ending button[data-value]");
    let reply = link_of(friend.open(&link).win_in(3), "#challenge");
    let ours = Challenge::from_token(reply.trim_start_matches("#/c/")).unwrap();
    assert!(tab.open(&reply).html().contains("This is your challenge"));

    let secret = ours.rules.secrets().find(|&other| other != ours.secret).unwrap();
    let mut game = Game::solo(ours.rules, secret);
    game.guess(Default::default(), secret).unwrap();
    let reply = Attempt::new(Default::default(), false, &game);
    let strangers = Challenge { secret, sender: None, reply, ..ours };
    assert!(tab.open(&format!("c/{}", strangers.to_token())).html().contains("Play it first"));
}

#[test]
fn a_reply_of_very_many_guesses_still_has_its_result() {
    let (mut tab, mut friend) = (Tab::new(1), Tab::new(2));
    let link = link_of(tab.open("compose/pro").enter(9075), "#ending .main");
    let reply = link_of(friend.open(&link).win_in(102), "#challenge");
    let words = friend.press("challenge").handed_over.take().unwrap();
    assert!(words.lines().next().unwrap().contains("102"), "{words}");
    let page = tab.open(&reply).page();
    assert!(page.html.contains("This is your challenge") && page.text("#long-reply").contains("102"));
}

#[test]
fn a_damaged_link_leads_back_to_the_game_under_way() {
    for link in ["join/abc", "p/abc", "g/abc", "d/abc", "c/abc"] {
        let mut tab = Tab::new(1);
        tab.open("solo/pro").miss(1).open(link).open("");
        assert_eq!(tab.model().route.path(), "solo/pro", "{link}");
    }
}

#[test]
fn a_lost_duel_by_link_is_recorded_and_exported_whole() {
    let sent = Tab::new(9).begin_duel().page().attribute("#send-link", "data-value").unwrap();
    let mut duel = LinkDuel::from_token(sent.trim_start_matches("#/d/")).unwrap().rematch(Seat::Second);
    duel.players[Seat::Second] = None;
    duel.enter(Seat::First, "472".parse().unwrap()).unwrap();
    let mut me = Tab::new(1);
    me.open(&format!("d/{}", duel.to_token())).enter(123).enter(456).enter(472).enter(915);
    let mut duel: LinkDuel = serde_json::from_value(me.board().state["duel"].clone()).unwrap();
    duel.enter(Seat::First, "915".parse().unwrap()).unwrap();
    let file = me.open(&format!("d/{}", duel.to_token())).export();

    let mut laptop = Tab::new(2);
    let damaged = file.replace("1:472:3S0B", "1:472:3S0B\",\"1:789:0S1B");
    assert!(laptop.import(&damaged).page().text("#notice").contains("late_rows"));
    for tab in [&me, laptop.import(&file)] {
        let games = tab.store().timeline();
        let results = games.iter().map(|game| (game.verdict, game.solved, game.guesses));
        assert_eq!(Vec::from_iter(results), [(Verdict::Lost, true, 3)]);
    }
}

#[test]
fn strangers_puzzles_show_their_tables_and_leave_the_daily_with_its_circle() {
    let (family, mut me) = (share(Tab::new(1).open("daily").win_in(3)), Tab::new(2));
    open(&mut me, &family);
    for number in 1..=9 {
        let mut puzzle = family.clone();
        (puzzle.circle.id, puzzle.about) = (Id([number; 4]), Subject::Puzzle(1, number.into()));
        puzzle.circle.games[0].subject = puzzle.about.clone();
        assert_eq!(table(open(&mut me, &puzzle)).len(), 1);
    }
    assert_eq!(share(me.open("daily").win_in(2)).circle.id, family.circle.id);
}
