use baseball_rules::challenge::{Attempt, Challenge};
use baseball_rules::circle::{Circle, CircleLink, Finish, MOST_MEMBERS, Subject};
use baseball_rules::link_duel::LinkDuel;
use baseball_rules::player::Id;
use baseball_rules::{Game, Seat};
use number_baseball::reducer::Msg;
use number_baseball::store::Verdict;
use scraper::ElementRef;

use crate::harness::Tab;

/// The link that a button sends.
fn link_of(tab: &Tab, selector: &str) -> String {
    tab.page().attribute(selector, "data-value").unwrap()
}

/// Sends the daily's link, and returns what it carries.
fn share(tab: &mut Tab) -> CircleLink {
    CircleLink::from_token(tab.shared_link("share").trim_start_matches("#/g/")).unwrap()
}

fn open<'a>(tab: &'a mut Tab, link: &CircleLink) -> &'a mut Tab {
    let mut circle = Circle::new(link.circle.id);
    circle.merge(link.circle.clone());
    tab.open(&format!("g/{}", CircleLink::token(&circle, &link.about, tab.clock.get().today).unwrap()))
}

/// The weeks on the page of the player's circle, as a friend would read them out.
fn weeks(tab: &mut Tab) -> Vec<String> {
    let id = tab.store().memberships()[0].circle.id;
    tab.open(&format!("circle/{id}")).page().texts("#week-row")
}

fn named(seed: u64, name: &str) -> Tab {
    let mut tab = Tab::new(seed);
    tab.send(Msg::Rename(Seat::First, name.into()));
    tab
}

fn table(tab: &Tab) -> Vec<(bool, Option<usize>)> {
    let page = tab.page();
    let read = |row: &ElementRef| {
        (row.attr("data-me").is_some(), row.attr("data-guesses").map(|guesses| guesses.parse().unwrap()))
    };
    page.all("[data-name]").iter().map(read).collect()
}

#[test]
fn no_later_result_changes_a_players_own() {
    let (mut me, mut friend) = (Tab::new(1), Tab::new(2));
    let mine = share(me.open("daily").win_in(3));
    let mut forged = share(open(&mut friend, &mine).win_in(5));
    forged
        .circle
        .games
        .iter_mut()
        .for_each(|game| game.results[0].1 = Finish { guesses: 9, ..Finish::default() });
    assert_eq!(table(open(&mut me, &forged))[0], (true, Some(3)));
}

#[test]
fn any_forked_chat_ends_with_one_table() {
    for seed in 0..4 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut friends: Vec<Tab> = (1..)
            .zip(["Ana", "Bo", "Cy", "Dee", "민지"])
            .map(|(one, name)| named(10 * seed + one, name))
            .collect();
        let mut chat = vec![friends[0].open("daily").win_in(4).shared_link("share")];
        friends.iter_mut().for_each(|friend| _ = friend.open(&chat[0]));
        // From a Friday to the Wednesday after.
        for _ in 0..5 {
            for friend in &mut friends {
                friend.next_day().open(random.choice(&chat).unwrap()).open("daily");
                if random.u8(..4) > 0 {
                    chat.push(friend.win_in(random.usize(1..8)).shared_link("share"));
                }
            }
        }
        // One chain of links passes all five, and its last reaches everyone.
        let mut link = chat[0].clone();
        for friend in &mut friends {
            if !friend.next_day().open(&link).open("daily").table().card.is_over() {
                friend.win_in(5);
            }
            // A seventh day running is staged first.
            link = friend.open("menu").open("daily").shared_link("share");
        }
        let tables: Vec<_> = friends.iter_mut().map(|friend| weeks(friend.open(&link))).collect();
        assert!(tables[0].len() > 5 && tables.iter().all(|table| *table == tables[0]), "{seed}: {tables:#?}");
    }
}

#[test]
fn a_player_in_two_browsers_has_one_row_with_the_result_that_ended_first() {
    for merges_into_line in [false, true] {
        let (mut friend, mut safari, mut line) = (named(1, "Jo"), named(2, "Rin"), named(3, "Rin"));
        let invitation = friend.open("daily").win_in(4).shared_link("share");
        safari.open(&invitation).win_in(3);
        line.set_clock(|clock| clock.now += 600_000);
        friend.open(&line.open(&invitation).win_in(6).shared_link("share"));
        let (from, into) = if merges_into_line { (&mut safari, &mut line) } else { (&mut line, &mut safari) };
        into.open(&link_of(from.open("stats"), "#backup")).press("restore");
        // On the next day, the link no longer says when yesterday's games ended, unless they are contested.
        let link = into.next_day().open("daily").win_in(5).shared_link("share");
        assert_eq!(weeks(friend.next_day().open(&link)), weeks(into));
        assert_eq!(table(friend.open("daily/classic/2026-12-25")), [(false, Some(3)), (true, Some(4))]);
    }
}

#[test]
fn no_link_rejoins_a_circle_that_was_left() {
    let (link, mut tab) = (share(Tab::new(1).open("daily").win_in(3)), Tab::new(2));
    weeks(open(&mut tab, &link));
    open(tab.press("leave").press("confirm"), &link);
    assert!(tab.store().memberships()[0].has_left);
}

#[test]
fn a_full_circle_says_so_and_takes_nobody_more() {
    let mut link = "daily".to_owned();
    for seed in 0..MOST_MEMBERS as u64 {
        link = Tab::new(seed).open(&link).win_in(1).shared_link("share");
    }
    let mut late = Tab::new(99);
    assert!(late.open(&link).win_in(2).page().has("#circle-full"));
    assert!(late.shared_link("share").starts_with("#/daily"));
}

#[test]
fn a_reply_is_kept_for_the_sender() {
    let (mut tab, mut friend) = (Tab::new(1), named(2, "Jo"));
    let link = tab.open("compose/rookie").enter(472).shared_link("challenge");
    tab.open(&friend.open(&link).win_in(3).shared_link("challenge"));
    assert!(tab.reloaded().open("friends").page().text("#reply").contains("Jo: 3 pitches"));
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
    let link = link_of(tab.open("solo/rookie").win_in(2), "#challenge");
    let reply = link_of(friend.open(&link).win_in(3), "#challenge");
    let ours = Challenge::from_token(reply.trim_start_matches("#/c/")).unwrap();
    assert!(tab.open(&reply).html().contains("This is your challenge"));

    let secret = ours.rules.secrets().find(|&other| other != ours.secret).unwrap();
    let mut game = Game::solo(ours.rules, secret);
    game.guess(Default::default(), secret).unwrap();
    let reply = Attempt::new(Default::default(), false, &game);
    let strangers = Challenge { secret, sender: None, from: None, reply, ..ours };
    assert!(tab.open(&format!("c/{}", strangers.to_token())).html().contains("Play it first"));
}

#[test]
fn a_reply_of_very_many_guesses_still_has_its_result() {
    let (mut tab, mut friend) = (Tab::new(1), Tab::new(2));
    let link = link_of(tab.open("compose/pro").enter(9075), "#ending .main");
    let reply = link_of(friend.open(&link).win_in(102), "#challenge");
    let words = friend.share("challenge");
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
        puzzle.circle.games.truncate(1);
        puzzle.circle.games[0].subject = puzzle.about.clone();
        assert_eq!(table(open(&mut me, &puzzle)).len(), 1);
    }
    assert_eq!(share(me.open("daily").win_in(2)).circle.id, family.circle.id);
}
