//! A duel by link. The first seat sets a secret, the second solves it and sets one back, and the first solves that.

use serde::{Deserialize, Serialize};

use crate::challenge::{Challenge, MAX_GUESSES};
use crate::link::{self, LinkError};
use crate::player::{Id, PlayerId};
use crate::{Code, Format, Game, Name, Refusal, Row, Rules, Scorecard, Seat, Series, SplitMix};

const VERSION: u8 = 3;
/// Stands in where a challenge did not carry its sender's id.
const UNKNOWN_SENDER: PlayerId = Id([0; 3]);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinkDuel {
    pub serial: Id<4>,
    pub rules: Rules,
    /// The duels before this one.
    pub series: Series,
    /// The second is `None` until someone takes the duel up.
    pub players: [Option<PlayerId>; 2],
    pub names: [Name; 2],
    /// Each seat's game at the other's secret, once that is set.
    hunts: [Option<Game>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Setting(Seat),
    Hunting(Seat),
    Over,
}

impl LinkDuel {
    /// The duel that begins when whoever solved a challenge sends a number back. `None` if it has no reply.
    pub fn answering(challenge: &Challenge, second: PlayerId) -> Option<Self> {
        let (reply, [low, high]) = (challenge.reply.as_ref()?, challenge.serial.to_le_bytes());
        let [third, fourth, ..] = SplitMix(challenge.secret.value().into()).word().to_le_bytes();
        Some(Self {
            serial: Id([low, high, third, fourth]),
            rules: challenge.rules,
            series: Series::default(),
            players: [challenge.from.or(Some(UNKNOWN_SENDER)), Some(second)],
            names: [
                challenge.sender.as_ref().map(|sender| sender.name.clone()).unwrap_or_default(),
                reply.name.clone(),
            ],
            hunts: [None, Some(reply.game.clone())],
        })
    }

    /// The challenge that it began as, until the sender of that has taken their seat.
    pub fn unclaimed_challenge(&self) -> Option<Challenge> {
        let (secret, serial) =
            (self.secret_of(Seat::First)?, u16::from_le_bytes([self.serial.0[0], self.serial.0[1]]));
        (self.players[Seat::First] == Some(UNKNOWN_SENDER))
            .then_some(Challenge::new(self.rules, secret, serial))
    }

    /// The secret that `keeper` has set.
    pub fn secret_of(&self, keeper: Seat) -> Option<Code> {
        let mut given_up = self.hunt(keeper.other())?.clone();
        given_up.resign(Seat::First);
        given_up.revealed(Seat::First)
    }

    pub fn hunt(&self, seat: Seat) -> Option<&Game> {
        self.hunts[seat].as_ref()
    }

    pub fn turn(&self) -> Turn {
        let next = [Seat::Second, Seat::First].into_iter().find_map(|seat| match self.hunt(seat) {
            None => Some(Turn::Setting(seat.other())),
            Some(game) => (!game.card().is_over()).then_some(Turn::Hunting(seat)),
        });
        next.unwrap_or(Turn::Over)
    }

    /// Takes the secret or the guess that is due from `seat`. A hunt ends where a link could not hold it.
    pub fn enter(&mut self, seat: Seat, code: Code) -> Result<(), Refusal> {
        match (self.turn(), &mut self.hunts[seat]) {
            (Turn::Hunting(due), Some(game)) if due == seat => {
                game.guess(Seat::First, code)?;
                if game.card().rows.len() >= MAX_GUESSES {
                    game.resign(Seat::First);
                }
            }
            (Turn::Setting(due), _) if due == seat => {
                self.hunts[seat.other()] =
                    Some(Game::solo(self.rules, self.rules.check_secret(code.digits())?));
            }
            (Turn::Over, _) => return Err(Refusal::GameOver),
            _ => return Err(Refusal::NotYourTurn),
        }
        Ok(())
    }

    pub fn resign(&mut self, seat: Seat) {
        if self.turn() == Turn::Hunting(seat) {
            self.hunts[seat].iter_mut().for_each(|game| game.resign(Seat::First));
        }
    }

    /// Takes in the other player's moves. Nothing that `seat` has played, and no finished hunt, is replaced.
    pub fn merge(&mut self, theirs: &Self, seat: Seat) {
        let other = seat.other();
        if self.hunt(other).is_none_or(|game| !game.card().is_over()) && theirs.hunt(other).is_some() {
            self.hunts[other].clone_from(&theirs.hunts[other]);
        }
        if self.hunts[seat].is_none() {
            self.hunts[seat].clone_from(&theirs.hunts[seat]);
        }
        if self.unclaimed_challenge().is_some() {
            self.players[Seat::First] = theirs.players[Seat::First];
        }
        if !theirs.names[other].as_str().is_empty() {
            self.names[other].clone_from(&theirs.names[other]);
        }
    }

    /// The two hunts as if they had been played in turns, up to the row that decides.
    pub fn card(&self) -> Scorecard {
        let mut card = Scorecard::new(self.rules, Format::Duel, Seat::Second);
        while self.turn() == Turn::Over
            && !card.is_over()
            && let Some(seat) = card.turn()
        {
            match self
                .hunt(seat)
                .and_then(|game| game.card().clues(Seat::First).get(card.tries(seat)).copied())
            {
                Some(clue) => card.record(seat, clue),
                None => card.resign(seat),
            }
        }
        card
    }

    /// What was thrown after the row that decides, since each hunt is played to its end.
    pub fn late_rows(&self) -> Vec<Row> {
        let card = self.card();
        let late = |seat: Seat| {
            let rows = self.hunt(seat).into_iter().flat_map(|game| &game.card().rows);
            rows.skip(card.tries(seat)).map(move |&row| Row { seat, ..row })
        };
        if card.is_over() { Seat::BOTH.into_iter().flat_map(late).collect() } else { Vec::new() }
    }

    /// The next duel of the series, in which `opener` has the first seat.
    pub fn rematch(&self, opener: Seat) -> Self {
        let (seats, series) = ([opener, opener.other()], self.series.with(self.card().outcome()));
        let seed = u64::from(u32::from_le_bytes(self.serial.0)) << 1 | u64::from(u8::from(opener));
        Self {
            serial: Id((SplitMix(seed).word() as u32).to_le_bytes()),
            rules: self.rules,
            series: Series { wins: seats.map(|seat| series.wins[seat]), ..series },
            players: seats.map(|seat| self.players[seat]),
            names: seats.map(|seat| self.names[seat].clone()),
            hunts: Default::default(),
        }
    }

    pub fn is_legal(&self) -> bool {
        let is_solo = |game: &Game| (game.card().rules, game.card().format) == (self.rules, Format::Solo);
        let is_in_order = self.hunt(Seat::First).is_none()
            || self.hunt(Seat::Second).is_some_and(|game| game.card().is_over());
        self.players[Seat::First].is_some() && self.hunts.iter().flatten().all(is_solo) && is_in_order
    }

    pub fn to_token(&self) -> String {
        let hunt = |seat: Seat| {
            let game = self.hunt(seat)?;
            let guesses = game.card().clues(Seat::First).iter().map(|clue| clue.guess.value()).collect();
            Some((self.secret_of(seat.other())?.value(), game.card().is_over().then_some(guesses)))
        };
        let wire = Wire {
            serial: self.serial.0,
            rules: self.rules,
            series: self.series,
            players: self.players.map(|player| Some(player?.0)),
            names: self.names.clone(),
            hunts: Seat::BOTH.map(hunt),
        };
        link::pack(VERSION, &postcard::to_allocvec(&wire).unwrap_or_default())
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        let wire = postcard::from_bytes(&link::unpack(VERSION, token)?).ok();
        wire.and_then(Wire::checked).ok_or(LinkError::Damaged)
    }
}

#[derive(Serialize, Deserialize)]
struct Wire {
    serial: [u8; 4],
    rules: Rules,
    series: Series,
    players: [Option<[u8; 3]>; 2],
    names: [Name; 2],
    /// A secret, and the guesses at it once they are over.
    hunts: [Option<(u32, Option<Vec<u32>>)>; 2],
}

impl Wire {
    fn checked(self) -> Option<LinkDuel> {
        let Self { rules, series, names, .. } = self;
        let code = |value| Code::from_value(value, rules.length());
        let (serial, players) = (Id(self.serial), self.players.map(|player| player.map(Id)));
        let mut duel = LinkDuel { serial, rules, series, players, names, hunts: Default::default() };
        for seat in [Seat::Second, Seat::First] {
            let Some((secret, guesses)) = &self.hunts[seat] else { continue };
            duel.enter(seat.other(), code(*secret)?).ok()?;
            if let Some(guesses) = guesses {
                guesses.iter().try_for_each(|&guess| duel.enter(seat, code(guess)?).ok())?;
                duel.resign(seat);
            }
        }
        let has_both = duel.players[Seat::Second].is_some() || duel.turn() == Turn::Hunting(Seat::Second);
        (duel.is_legal() && duel.hunt(Seat::Second).is_some() && has_both).then_some(duel)
    }
}
