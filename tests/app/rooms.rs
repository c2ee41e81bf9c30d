//! Lobbies, and leaving a room for two.

use crate::harness::Tab;
use crate::party::wait;

fn invite(host: &Tab) -> String {
    host.page().attribute("#invite", "data-value").unwrap()
}

#[test]
fn a_lobby_keeps_its_code_under_other_rules_even_where_a_room_was_closed() {
    for (stem, code) in [("party", "#party-code"), ("online/duel", "#room-code")] {
        let mut host = Tab::new(1);
        wait(&mut [host.open(&format!("{stem}/classic")).press("leave").press("confirm")], 2);
        let before = host.open(&format!("{stem}/rookie")).page().text(code);
        assert_eq!(host.press("rules").press("classic").page().text(code), before, "{stem}");
        let mut back = host.reloaded();
        wait(&mut [&mut back], 5);
        assert_eq!(back.page().text(code), before, "{stem}");
    }
}

#[test]
fn a_lobby_for_two_picks_a_race_or_a_duel_and_asks_for_no_secret_until_the_friend_is_in() {
    for (choice, prompt) in [("as-race", "throw whenever"), ("as-duel", "secret")] {
        let mut host = Tab::new(1);
        let sent = invite(host.open("friends").press("room-for-two"));
        assert!(!host.press("as-duel").press(choice).page().has("#draft"));
        let mut guest = host.beside(2);
        wait(&mut [guest.open(&sent).press("join"), &mut host], 3);
        assert!(guest.page().text("#prompt").contains(prompt) && host.page().has("#draft"), "{choice}");
    }
}

#[test]
fn a_visitor_sees_the_lobby_of_a_sleeping_host_and_is_in_when_it_wakes() {
    for (route, seen, once_in) in
        [("party/pro", "#standing", "[data-me]"), ("online/race/pro", "#versus-intro", "#draft")]
    {
        let mut host = Tab::new(1);
        let (sent, mut guest) = (invite(host.open(route)), host.beside(2));
        wait(&mut [guest.open(&sent).press("join")], 20);
        let page = guest.page();
        assert!(
            page.has(seen) && !page.has(once_in) && page.text("#prompt").contains("Stay here"),
            "{}",
            page.html
        );
        wait(&mut [&mut guest, &mut host], 25);
        assert!(guest.page().has(once_in), "{route}");
    }
}

#[test]
fn leaving_is_a_loss_only_while_the_other_side_is_there() {
    for (host_leaves, is_alone) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut host = Tab::new(1);
        let (sent, mut guest) = (invite(host.open("online/race/pro")), host.beside(2));
        wait(&mut [guest.open(&sent).press("join"), &mut host], 3);
        wait(&mut [guest.enter("0123"), &mut host], 3);
        let (leaver, other) = if host_leaves { (&mut host, &mut guest) } else { (&mut guest, &mut host) };
        wait(&mut [leaver], if is_alone { 40 } else { 0 });
        wait(&mut [leaver.press("leave").press("confirm"), other], 30);
        let played = [leaver, other].map(|tab| tab.open("menu").total("person").played);
        assert_eq!(played, [u32::from(!is_alone); 2], "{host_leaves} {is_alone}");
    }
}

#[test]
fn a_path_in_a_sites_list_is_a_broker_at_the_sites_own_address() {
    let url = |site, entry| baseball_room::Broker::on_site(site, entry).map(|broker| broker.to_string());
    assert_eq!(url("https://example.org:8443/games/", "/mqtt").unwrap(), "wss://example.org:8443/mqtt");
    assert_eq!(url("http://127.0.0.1/", "/mqtt").unwrap(), "ws://127.0.0.1/mqtt");
    assert_eq!(url("https://example.org/", "wss://other.example/").unwrap(), "wss://other.example/");
    assert_eq!([url("file:///games/", "/mqtt"), url("https://example.org/", "mqtt")], [None, None]);
}
