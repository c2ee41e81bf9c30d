//! Sides that hold the key and do not follow the protocol.

use std::cell::Cell;

use baseball_rules::{Clue, Code, Dice, Format, Name, Preset, Score, Seat};

use crate::Room;
use crate::audit::Opening;
use crate::channel::Message;
use crate::guest::Guest;
use crate::host::Host;
use crate::invitation::RoomKey;
use crate::protocol::{Action, Audit, Change, Seating, Setup};
use crate::room::{Heard, Role};
use crate::wire::{Body, Heartbeat, VERSION};

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn dice() -> Dice {
    thread_local!(static SEED: Cell<u64> = const { Cell::new(0) });
    Dice::seeded(SEED.replace(SEED.get() + 1))
}

fn act(room: &mut Room, action: Action) {
    room.act(action, 0, &mut dice()).unwrap();
}

fn tell(from: &Room, to: &mut Room) -> Heard {
    to.hear(&from.message(&mut dice()), 0, &mut dice())
}

fn lobby(format: Format) -> Room {
    let setup = Setup { rules: Preset::Showdown.rules(), format };
    Room::host(RoomKey::keyed(&mut dice()), setup, Name::default())
}

fn sync(host: &mut Room, guest: &mut Room) {
    for _ in 0..3 {
        tell(guest, host);
        tell(host, guest);
    }
}

fn join(host: &mut Room) -> Room {
    let mut guest = Room::visit(&host.token()).unwrap();
    act(&mut guest, Action::Join(Name::default()));
    sync(host, &mut guest);
    guest
}

fn race() -> (Room, Room) {
    let mut host = lobby(Format::OpenRace);
    let guest = join(&mut host);
    (host, guest)
}

fn duel() -> (Room, Room) {
    let mut host = lobby(Format::Duel);
    let mut guest = join(&mut host);
    act(&mut host, Action::ChooseSecret(code("123")));
    act(&mut guest, Action::ChooseSecret(code("456")));
    sync(&mut host, &mut guest);
    (host, guest)
}

fn as_host(room: &mut Room) -> &mut Host {
    let Role::Host(host) = &mut room.role else { panic!() };
    host.state.number += 1;
    host
}

fn as_guest(room: &mut Room) -> &mut Guest {
    let Role::Guest(guest) = &mut room.role else { panic!() };
    guest.request.number += 1;
    guest
}

fn forge_guess(host: &mut Room, guest: &mut Room, tries: usize, guess: &str) -> usize {
    as_guest(guest).request.play.guess = Some((tries, code(guess)));
    tell(guest, host);
    host.round().unwrap().card.tries(Seat::Second)
}

#[test]
fn illegal_guesses_forged_counts_and_a_fourth_try_change_nothing() {
    let (mut host, mut guest) = race();
    let before = host.round();
    for (tries, guess) in [(0, "112"), (0, "120"), (0, "12"), (0, "1234"), (1, "123"), (usize::MAX, "123")] {
        forge_guess(&mut host, &mut guest, tries, guess);
        assert_eq!(host.round(), before);
    }
    for (tries, guess, counted) in [
        (0, "123", 1),
        (0, "124", 1),
        (1, "123", 1),
        (1, "124", 2),
        (2, "125", 3),
        (3, "126", 3),
        (0, "126", 3),
    ] {
        assert_eq!(forge_guess(&mut host, &mut guest, tries, guess), counted);
    }
}

#[test]
fn a_guess_replayed_after_a_rematch_changes_nothing() {
    let (mut host, mut guest) = race();
    act(&mut guest, Action::Guess(code("123")));
    let recorded = guest.message(&mut dice());
    act(&mut host, Action::Resign);
    sync(&mut host, &mut guest);
    act(&mut host, Action::Rematch);
    act(&mut guest, Action::Rematch);
    sync(&mut host, &mut guest);
    let before = host.clone();
    assert_eq!(host.hear(&recorded, 0, &mut dice()), Heard::Nothing);
    assert!(host == before && host.round().unwrap().card.rows.is_empty());
}

#[test]
fn altered_misdirected_and_oversized_messages_are_dropped() {
    let (mut host, mut guest) = race();
    act(&mut guest, Action::Guess(code("123")));
    let good = guest.message(&mut dice());
    let flipped = (0..good.payload.len()).map(|place| {
        let mut message = good.clone();
        message.payload[place] ^= 1;
        message
    });
    let sealed = |bytes: &[u8]| Message {
        payload: guest.invite.channel.seal(&good.topic, bytes, &mut dice()).unwrap(),
        ..good.clone()
    };
    let padded = [guest.invite.channel.open(&good.topic, &good.payload).unwrap(), vec![0; 40_000]].concat();
    let as_if_host = Body::Host {
        state: Box::new(as_host(&mut host.clone()).state.clone()),
        heartbeat: Heartbeat::default(),
        turned_away: None,
        parting: None,
    };
    let others = [
        Message { topic: guest.invite.channel.guest_topic("0123456789abcdef"), ..good.clone() },
        Message { payload: Vec::new(), ..good.clone() },
        host.message(&mut dice()),
        guest.seal(&as_if_host, &mut dice()).unwrap(),
        sealed(&[]),
        sealed(&[VERSION, 200, 200]),
        sealed(&padded),
    ];
    let before = host.clone();
    for message in flipped.chain(others) {
        assert_eq!(host.hear(&message, 0, &mut dice()), Heard::Nothing);
    }
    assert!(host == before);
    assert_eq!(host.hear(&good, 0, &mut dice()), Heard::Peer(None));
}

#[test]
fn neither_a_secret_nor_hidden_digits_are_sent_before_the_end() {
    let mut host = lobby(Format::OpenRace);
    act(&mut host, Action::Change(Change::Tries(3)));
    act(&mut host, Action::Change(Change::HideDigits(true)));
    let guest = join(&mut host);
    act(&mut host, Action::Guess(code("123")));
    let plain = |room: &Room, text: &str| {
        let Message { topic, payload } = room.message(&mut dice());
        guest.invite.channel.open(&topic, &payload).unwrap().windows(3).any(|bytes| bytes == text.as_bytes())
    };
    let secret = as_host(&mut host).secret.unwrap().secret.to_string();
    assert!(!plain(&host, &secret) && !plain(&host, "123"));
    act(&mut host, Action::Resign);
    assert!(plain(&host, &secret) && plain(&host, "123"));
}

#[test]
fn a_host_that_scores_falsely_is_caught_at_the_end() {
    let (mut host, mut guest) = duel();
    act(&mut host, Action::Guess(code("789")));
    sync(&mut host, &mut guest);
    as_host(&mut host).state.card.record(Seat::Second, Clue { guess: code("123"), score: Score::default() });
    act(&mut host, Action::Resign);
    sync(&mut host, &mut guest);
    assert_eq!(guest.round().unwrap().audit, Audit::FalseScore(1));
}

#[test]
fn a_guest_that_scores_falsely_is_caught_at_the_end() {
    let (mut host, mut guest) = duel();
    act(&mut host, Action::Guess(code("456")));
    tell(&host, &mut guest);
    as_guest(&mut guest).request.play.answer = Some((code("456"), Score::default()));
    act(&mut guest, Action::Resign);
    sync(&mut host, &mut guest);
    assert_eq!(host.round().unwrap().audit, Audit::FalseScore(0));
}

#[test]
fn a_host_that_swaps_its_secret_is_caught_with_or_without_a_new_commitment() {
    for recommit in [false, true] {
        let (mut host, mut guest) = race();
        let swapped = Opening::new(code("987"), &mut dice()).unwrap();
        as_host(&mut host).secret = Some(swapped);
        if recommit {
            as_host(&mut host).state.commitments[0] = Some(swapped.commitment(Seat::First));
        }
        act(&mut host, Action::Resign);
        sync(&mut host, &mut guest);
        assert_eq!(guest.round().unwrap().audit, Audit::Tampered);
    }
}

#[test]
fn a_guest_scores_one_guess_for_each_turn_of_the_host() {
    let (mut host, mut guest) = duel();
    for guess in ["789", "456"] {
        as_host(&mut host).state.unanswered = Some(code(guess));
        tell(&host, &mut guest);
        assert_eq!(as_guest(&mut guest).request.play.answer, Some((code("789"), Score::default())));
    }
}

#[test]
fn a_freed_seat_goes_to_neither_the_old_guest_nor_a_visitor_turned_away() {
    let (mut host, mut first) = race();
    let mut second = join(&mut host);
    assert_eq!(second.seating(), Seating::Full);
    act(&mut host, Action::FreeSeat);
    sync(&mut host, &mut first);
    sync(&mut host, &mut second);
    assert_eq!([host.seating(), first.seating()], [Seating::Lobby, Seating::Dismissed]);
    act(&mut second, Action::Join(Name::default()));
    sync(&mut host, &mut second);
    assert_eq!(second.seating(), Seating::Seated);
}
