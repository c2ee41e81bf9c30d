//! A secret sent to a friend in a link, with the games already played at it.

use serde::{Deserialize, Serialize};

use crate::link::{self, LinkError};
use crate::player::{Id, PlayerId};
use crate::{Code, Digits, Game, Name, Rules, Seat};

const VERSION: u8 = 1;
/// Of a token with a [`LongReply`].
const LONG_REPLY_VERSION: u8 = 7;
/// Two games of this length, with names, still fit [`link::MAX_TOKEN_CHARS`].
pub const MAX_GUESSES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rules: Rules,
    pub secret: Code,
    /// Tells apart challenges that happen to share a secret.
    pub serial: u16,
    /// Absent where the sender chose the secret.
    pub sender: Option<Attempt>,
    /// Present in the link that is sent back.
    pub reply: Option<Attempt>,
    /// In its place, if the game was longer than [`MAX_GUESSES`].
    pub long_reply: Option<LongReply>,
    /// The sender's id. It follows the rest in a token, and earlier links and those of a circle lack it.
    pub from: Option<PlayerId>,
}

/// A finished game at a challenge's secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub name: Name,
    pub assisted: bool,
    pub game: Game,
}

/// How a game ended whose rows no link could hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LongReply {
    pub name: Name,
    /// `None` if it was given up.
    pub solved_in: Option<u32>,
}

impl Attempt {
    /// `None` if the game is unfinished, or too long for a link.
    pub fn new(name: Name, assisted: bool, game: &Game) -> Option<Self> {
        let fits = game.card().is_over() && game.card().rows.len() <= MAX_GUESSES;
        fits.then(|| Self { name, assisted, game: game.clone() })
    }
}

impl Challenge {
    pub fn new(rules: Rules, secret: Code, serial: u16) -> Self {
        Self { rules, secret, serial, sender: None, reply: None, long_reply: None, from: None }
    }

    /// With a friend's finished game at it.
    pub fn answered(&self, name: Name, assisted: bool, game: &Game) -> Self {
        let (reply, card) = (Attempt::new(name.clone(), assisted, game), game.card());
        let solved_in = card.solved(Seat::First).then_some(card.rows.len() as u32);
        Self { long_reply: reply.is_none().then_some(LongReply { name, solved_in }), reply, ..self.clone() }
    }

    pub fn unanswered(&self) -> Self {
        Self { reply: None, long_reply: None, ..self.clone() }
    }

    /// Puts a name on the sender's game, or else on the reply.
    pub fn sign(&mut self, as_sender: bool, name: Name) {
        let attempt = if as_sender { &mut self.sender } else { &mut self.reply };
        match (attempt, &mut self.long_reply) {
            (Some(attempt), _) => attempt.name = name,
            (None, Some(reply)) if !as_sender => reply.name = name,
            (None, _) => {}
        }
    }

    /// The same for a challenge and its reply.
    pub fn id(&self) -> String {
        self.bare().to_token()
    }

    /// Without the games played at it.
    pub fn bare(&self) -> Self {
        Self::new(self.rules, self.secret, self.serial)
    }

    pub fn to_token(&self) -> String {
        if let Some(reply) = &self.long_reply {
            return link::pack(
                LONG_REPLY_VERSION,
                &postcard::to_allocvec(&(Wire::of(self), reply)).unwrap_or_default(),
            );
        }
        let mut body = postcard::to_allocvec(&Wire::of(self)).unwrap_or_default();
        body.extend(self.from.iter().flat_map(|id| id.0));
        link::pack(VERSION, &body)
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        if let Ok(body) = link::unpack(LONG_REPLY_VERSION, token) {
            let (wire, reply): (Wire, _) = postcard::from_bytes(&body).map_err(|_| LinkError::Damaged)?;
            return Ok(Self { long_reply: Some(reply), ..wire.checked().ok_or(LinkError::Damaged)? });
        }
        let body = link::unpack(VERSION, token)?;
        let (wire, rest) = postcard::take_from_bytes::<Wire>(&body).map_err(|_| LinkError::Damaged)?;
        Ok(Self { from: rest.try_into().ok().map(Id), ..wire.checked().ok_or(LinkError::Damaged)? })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Wire {
    shape: u8,
    tries: u8,
    secret: u32,
    serial: u16,
    attempts: [Option<WireAttempt>; 2],
}

impl Wire {
    pub(crate) fn of(challenge: &Challenge) -> Self {
        let rules = challenge.rules;
        let digits = Digits::ALL.iter().position(|&digits| digits == rules.digits()).unwrap_or_default();
        let flags = u8::from(rules.leading_zero()) << 5 | u8::from(rules.repeats()) << 6;
        Self {
            shape: rules.length() as u8 | (digits as u8) << 3 | flags,
            tries: rules.tries().unwrap_or(0),
            secret: challenge.secret.value(),
            serial: challenge.serial,
            attempts: [&challenge.sender, &challenge.reply]
                .map(|attempt| attempt.as_ref().map(WireAttempt::new)),
        }
    }

    pub(crate) fn checked(self) -> Option<Challenge> {
        let digits = *Digits::ALL.get(usize::from(self.shape >> 3 & 3))?;
        let flag = |bit: u8| self.shape >> bit & 1 == 1;
        let tries = (self.tries > 0).then_some(self.tries);
        let rules = Rules::new(self.shape & 7, digits, flag(5), flag(6), tries).ok()?;
        let secret = rules.check_secret(Code::from_value(self.secret, rules.length())?.digits()).ok()?;
        let [sender, reply] = self.attempts.map(|attempt| match attempt {
            Some(attempt) => attempt.replay(rules, secret).map(Some),
            None => Some(None),
        });
        Some(Challenge { sender: sender?, reply: reply?, ..Challenge::new(rules, secret, self.serial) })
    }
}

#[derive(Serialize, Deserialize)]
struct WireAttempt {
    name: Name,
    assisted: bool,
    guesses: Vec<u32>,
}

impl WireAttempt {
    fn new(attempt: &Attempt) -> Self {
        let guesses = attempt.game.card().clues(Seat::First).iter().map(|clue| clue.guess.value()).collect();
        Self { name: attempt.name.clone(), assisted: attempt.assisted, guesses }
    }

    fn replay(self, rules: Rules, secret: Code) -> Option<Attempt> {
        let mut game = Game::solo(rules, secret);
        for value in self.guesses {
            game.guess(Seat::First, Code::from_value(value, rules.length())?).ok()?;
        }
        // Guesses that stop short of an end mean that the player gave up.
        game.resign(Seat::First);
        Attempt::new(self.name, self.assisted, &game)
    }
}
