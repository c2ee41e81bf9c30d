//! Fills a party with players who miss every few seconds, for `bench/party.js`. They speak MQTT over plain TCP.
//!
//! usage: crowd TOKEN ADDRESS PLAYERS. Each guess prints the player's name, their tries, and the time.

use std::collections::VecDeque;
use std::error::Error;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use baseball_room::Session;
use baseball_room::party::{Action, Entry, Invitation, Phase};
use baseball_room::protocol::{Input, Output, SocketEvent};
use baseball_rules::{Code, Dice, Name};
use fastrand::Rng;

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

const BETWEEN_GUESSES_MS: std::ops::Range<u64> = 3_000..7_000;

fn main() -> Outcome {
    let [token, address, players] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: crowd TOKEN ADDRESS PLAYERS".into());
    };
    let invitation = &Invitation::from_token(token).map_err(|error| format!("{error:?}"))?;
    let players: u64 = players.parse()?;
    thread::scope(|scope| {
        let threads: Vec<_> =
            (1..=players).map(|number| scope.spawn(move || play(invitation, address, number))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| "a player panicked")?)
    })
}

fn play(Invitation { code, brokers, .. }: &Invitation, address: &str, number: u64) -> Outcome {
    let (mut session, mut random, name) =
        (Session::default(), Rng::with_seed(number), format!("Player{number}"));
    let entry = Entry::Join { code: code.clone(), brokers: brokers.clone(), name: Name::new(&name) };
    let mut inputs = VecDeque::from([Input::EnterParty(entry)]);
    let (mut socket, mut next_guess_at, mut tries) = (None, None, 0);
    loop {
        let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as u64;
        let input = if next_guess_at.take_if(|at| *at <= now).is_some() {
            tries += 1;
            println!("{name} {tries} {now}");
            // The benchmark's rules allow repeats, and no secret that starts with 0.
            Input::ActInParty(Action::Guess(Code::from_value(tries, 4).ok_or("too many tries")?))
        } else {
            inputs.pop_front().unwrap_or_else(|| socket.as_mut().map_or(Input::Tick, listen))
        };
        for output in session.handle(input, now, &mut Dice::seeded(random.u64(..))) {
            match output {
                Output::Connect { attempt, .. } => {
                    let stream = TcpStream::connect(address)?;
                    stream.set_nodelay(true)?;
                    stream.set_read_timeout(Some(Duration::from_millis(200)))?;
                    socket = Some((attempt, stream));
                    inputs.push_back(Input::Socket { attempt, event: SocketEvent::Opened });
                }
                Output::Send { bytes, .. } => socket.as_mut().ok_or("no socket")?.1.write_all(&bytes)?,
                Output::ShowParty(view, _) => match view.inning.map(|inning| inning.phase) {
                    Some(Phase::Live { .. }) => {
                        next_guess_at.get_or_insert(now + random.u64(BETWEEN_GUESSES_MS));
                    }
                    Some(Phase::Settled) => return Ok(()),
                    Some(Phase::Countdown { .. } | Phase::Closing) | None => {}
                },
                _ => {}
            }
        }
    }
}

fn listen((attempt, stream): &mut (u32, TcpStream)) -> Input {
    let mut buffer = [0; 4096];
    let event = match stream.read(&mut buffer) {
        Ok(0) => SocketEvent::Closed,
        Ok(length) => SocketEvent::Received(buffer[..length].to_vec()),
        Err(_) => return Input::Tick,
    };
    Input::Socket { attempt: *attempt, event }
}
