//! A game together with its secrets: the judge's side of the table.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Clue, Code, Format, Refusal, Rules, Scorecard, Seat};

/// Serializes as its facts alone, and is rebuilt by replaying them, so a loaded game is always a legal one.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Facts", into = "Facts")]
pub struct Game {
    card: Scorecard,
    /// The secret that each seat chases. Only a duel has two different ones, or waits for them.
    targets: [Option<Code>; 2],
}

impl Game {
    pub fn solo(rules: Rules, secret: Code) -> Self {
        Self { card: Scorecard::solo(rules), targets: [Some(secret); 2] }
    }

    pub fn race(rules: Rules, secret: Code, starter: Seat) -> Self {
        Self { card: Scorecard::new(rules, Format::Race, starter), targets: [Some(secret); 2] }
    }

    pub fn duel(rules: Rules, starter: Seat) -> Self {
        Self { card: Scorecard::new(rules, Format::Duel, starter), targets: [None; 2] }
    }

    pub fn card(&self) -> &Scorecard {
        &self.card
    }

    /// The secret that `seat` chased, once the game is over.
    pub fn revealed(&self, seat: Seat) -> Option<Code> {
        if self.card.is_over() { self.targets[seat] } else { None }
    }

    /// In a duel, the secret that `owner` defends. It is for that player's eyes alone.
    pub fn defended_by(&self, owner: Seat) -> Option<Code> {
        if self.card.format == Format::Duel { self.targets[owner.other()] } else { None }
    }

    /// The next player of a duel who has yet to choose a secret.
    pub fn chooser(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.targets[seat.other()].is_none())
    }

    /// Sets the secret that `owner` defends in a duel.
    pub fn choose(&mut self, owner: Seat, secret: Code) -> Result<(), Refusal> {
        self.card.rules.check_secret(secret.digits())?;
        match &mut self.targets[owner.other()] {
            Some(_) => return Err(Refusal::NotYourTurn),
            target => *target = Some(secret),
        }
        Ok(())
    }

    pub fn guess(&mut self, seat: Seat, guess: Code) -> Result<(), Refusal> {
        let (Some(secret), None) = (self.targets[seat], self.chooser()) else {
            return Err(Refusal::NotStarted);
        };
        self.card.check(seat, guess)?;
        self.card.record(seat, Clue::judged(secret, guess));
        Ok(())
    }

    pub fn resign(&mut self, seat: Seat) {
        self.card.resign(seat);
    }
}

/// Leaves the secrets out, so that no log can show them.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.card.fmt(f)
    }
}

#[derive(Serialize, Deserialize)]
struct Facts {
    rules: Rules,
    format: Format,
    starter: Seat,
    secrets: [Option<Code>; 2],
    /// In the order played. Seats follow from the turns.
    guesses: Vec<Code>,
    resigned: Option<Seat>,
}

impl From<Game> for Facts {
    fn from(Game { card, targets }: Game) -> Self {
        let Scorecard { rules, format, starter, resigned, rows } = card;
        let guesses = rows.iter().filter_map(|row| row.guess).collect();
        Self { rules, format, starter, secrets: targets, guesses, resigned }
    }
}

impl TryFrom<Facts> for Game {
    type Error = &'static str;

    fn try_from(facts: Facts) -> Result<Self, Self::Error> {
        const ILLEGAL: &str = "not a legal game";
        let mut game = match (facts.format, facts.secrets) {
            (Format::Solo, [Some(a), Some(b)]) if a == b => Self::solo(facts.rules, a),
            (Format::Race, [Some(a), Some(b)]) if a == b => Self::race(facts.rules, a, facts.starter),
            (Format::Duel, targets) => Self { targets, ..Self::duel(facts.rules, facts.starter) },
            _ => return Err(ILLEGAL),
        };
        for secret in facts.secrets.iter().flatten() {
            facts.rules.check_secret(secret.digits()).map_err(|_| ILLEGAL)?;
        }
        for guess in facts.guesses {
            game.guess(game.card.turn().unwrap_or_default(), guess).map_err(|_| ILLEGAL)?;
        }
        if let Some(seat) = facts.resigned {
            game.resign(seat);
        }
        Ok(game)
    }
}
