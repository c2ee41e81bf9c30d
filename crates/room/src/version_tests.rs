//! Sessions that meet another release, live or through what it left on the broker.

use baseball_rules::{Dice, Format, Name, Preset, Seat};

use crate::channel::Message;
use crate::invitation::RoomKey;
use crate::mqtt::{self, Packet, Reader};
use crate::protocol::{Action, Input, Output, Seating, Setup, SocketEvent, Surroundings, View};
use crate::wire::{Body, VERSION};
use crate::{Room, Session};

const CONNACK: [u8; 5] = [0x20, 3, 0, 0, 0];
const PINGRESP: [u8; 2] = [0xd0, 0];
const RETAIN: u8 = 1;
const OLDER: u8 = VERSION - 1;
const NEWER: u8 = VERSION + 1;

/// A session that is connected to one broker.
#[derive(Default)]
struct Player {
    session: Session,
    now: u64,
    attempt: u32,
    view: Option<View>,
    surroundings: Surroundings,
    sent: Vec<Message>,
}

impl Player {
    fn resume(room: &Room) -> Self {
        let mut player = Self { now: 1_000_000, ..Self::default() };
        player.handle(Input::Resume(room.save()));
        player.receive(CONNACK.into());
        player
    }

    fn handle(&mut self, input: Input) {
        self.now += 1;
        for output in self.session.handle(input, self.now, &mut Dice::seeded(self.now)) {
            match output {
                Output::Connect { attempt, .. } => self.attempt = attempt,
                Output::Show(view, around) => (self.view, self.surroundings) = (Some(*view), around),
                Output::Send { bytes, .. } => {
                    for packet in Reader::default().read(&bytes) {
                        if let Packet::Publish { message, .. } = packet {
                            self.sent.push(message);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn receive(&mut self, bytes: Vec<u8>) {
        self.handle(Input::Socket { attempt: self.attempt, event: SocketEvent::Received(bytes) });
    }

    fn hear_retained(&mut self, message: Message) {
        self.receive(mqtt::publish_retained(message).unwrap());
    }

    fn hear_live(&mut self, message: Message) {
        let mut packet = mqtt::publish_retained(message).unwrap();
        packet[0] &= !RETAIN;
        self.receive(packet);
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += 1_000;
            self.receive(PINGRESP.into());
        }
    }

    fn view(&self) -> &View {
        self.view.as_ref().unwrap()
    }

    fn seating(&self) -> Seating {
        self.view().seating
    }
}

fn exchange(one: &mut Player, other: &mut Player) {
    while !one.sent.is_empty() || !other.sent.is_empty() {
        one.sent.drain(..).for_each(|message| other.hear_live(message));
        other.sent.drain(..).for_each(|message| one.hear_live(message));
    }
}

/// Under `pro` no secret starts with 0, so none of these wins.
fn miss(last_digit: u8) -> Action {
    Action::Guess(format!("012{last_digit}").parse().unwrap())
}

fn lobby() -> Room {
    let setup = Setup { rules: Preset::Pro.rules(), format: Format::OpenRace };
    Room::host(RoomKey::keyed(&mut Dice::seeded(0)), setup, Name::default())
}

fn visitor(host: &Room, seed: u64) -> Room {
    let mut guest = Room::visit(&host.token()).unwrap();
    guest.act(Action::Join(Name::default()), 0, &mut Dice::seeded(seed)).unwrap();
    guest
}

/// The host has thrown, and the guest's throw has yet to reach the host.
fn mid_game() -> [Room; 2] {
    let (mut host, dice) = (lobby(), &mut Dice::seeded(1));
    let mut guest = visitor(&host, 2);
    host.hear(&guest.message(dice), 0, dice);
    host.act(miss(3), 0, dice).unwrap();
    guest.hear(&host.message(dice), 0, dice);
    guest.act(miss(4), 0, dice).unwrap();
    [host, guest]
}

/// Each seat of a game under way, and of a room that has only been knocked at, with the other side's room.
fn meetings() -> [(Player, Room, Seating); 4] {
    let ([host, guest], lobby) = (mid_game(), lobby());
    let visitor = visitor(&lobby, 2);
    [
        (Player::resume(&host), guest.clone(), Seating::Seated),
        (Player::resume(&guest), host, Seating::Seated),
        (Player::resume(&lobby), visitor.clone(), Seating::Lobby),
        (Player::resume(&visitor), lobby, Seating::Knocking),
    ]
}

fn sealed(from: &Room, version: u8, body: &[u8]) -> Message {
    let (topic, plain) = (from.topic().unwrap(), [&[version], body].concat());
    Message { payload: from.invite.channel.seal(&topic, &plain, &mut Dice::seeded(3)).unwrap(), topic }
}

/// Another version's body is never read, so any will do.
fn heartbeat(from: &Room, version: u8) -> Message {
    sealed(from, version, b"anything")
}

#[test]
fn two_players_who_both_update_in_mid_game_play_on() {
    let rooms = mid_game();
    let mut players = rooms.each_ref().map(Player::resume);
    for seat in Seat::BOTH {
        players[seat].hear_retained(heartbeat(&rooms[seat.other()], OLDER));
        assert_eq!((players[seat].seating(), players[seat].view().peer_is_here), (Seating::Seated, false));
    }
    let [host, guest] = &mut players;
    exchange(host, guest);
    host.handle(Input::Act(miss(5)));
    exchange(host, guest);
    for seat in Seat::BOTH {
        // A slower broker delivers the will of the old connection only now.
        players[seat].hear_live(sealed(
            &rooms[seat.other()],
            OLDER,
            &postcard::to_allocvec(&Body::Gone).unwrap(),
        ));
        let view = players[seat].view();
        assert_eq!((view.seating, view.peer_is_here), (Seating::Seated, true));
        assert_eq!(view.round.as_ref().unwrap().card.rows.len(), 3);
    }
}

#[test]
fn an_older_peer_is_away_until_it_has_updated() {
    for (mut player, other, seating) in meetings() {
        player.hear_live(heartbeat(&other, OLDER));
        assert_eq!((player.seating(), player.view().peer_is_here), (seating, false));
        let mut updated = Player::resume(&other);
        exchange(&mut player, &mut updated);
        assert_eq!([player.seating(), updated.seating()], [Seating::Seated; 2]);
    }
}

#[test]
fn a_newer_peer_is_answered_soon_and_this_player_must_reload() {
    for (mut player, other, _) in meetings() {
        player.wait(35);
        player.sent.clear();
        player.hear_live(heartbeat(&other, NEWER));
        player.wait(1);
        assert_eq!((player.seating(), player.sent.len()), (Seating::OtherVersion, 1));
    }
}

#[test]
fn what_a_newer_release_left_counts_unless_it_is_from_a_visitor() {
    for (mut player, other, seating) in meetings() {
        player.hear_retained(heartbeat(&other, NEWER));
        // Another broker still has what the other side said before it updated.
        if seating == Seating::Seated {
            player.hear_retained(other.message(&mut Dice::seeded(4)));
        }
        assert_eq!(player.seating(), if seating == Seating::Lobby { seating } else { Seating::OtherVersion });
    }
}

#[test]
fn a_visitor_with_another_release_neither_interrupts_a_game_nor_keeps_the_seat_from_others() {
    for version in [OLDER, NEWER] {
        let [room, _] = mid_game();
        let mut host = Player::resume(&room);
        host.hear_live(heartbeat(&visitor(&room, 9), version));
        assert_eq!(host.seating(), Seating::Seated);

        let room = lobby();
        let (mut host, mut guest) = (Player::resume(&room), Player::resume(&visitor(&room, 2)));
        host.hear_live(heartbeat(&visitor(&room, 9), version));
        exchange(&mut host, &mut guest);
        assert_eq!([host.seating(), guest.seating()], [Seating::Seated; 2]);
    }
}
