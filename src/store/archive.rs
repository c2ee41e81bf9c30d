//! Old games, as columns of summaries. An archive is never edited: its key is a hash of its games.

use std::rc::Rc;

use baseball_rules::{Date, Seat};
use serde::{Deserialize, Serialize};

use super::entry::{Flaw, hash, is_id, require};
use super::record::LAST_SEQUENCE;
use super::summary::{Batch, Detail, Replay, TAGS, identity};
use super::{Entry, Kind, LedgerId, Summary, Verdict};

/// One is rewritten after each game until it has this many.
pub const FULL: usize = 500;
const TAG_CHARS: usize = 6;

/// A result's letter, its verdict, and whether the secret was found. A capital marks an assisted game.
const RESULTS: [(char, Verdict, bool); 6] = [
    ('w', Verdict::Won, true),
    ('f', Verdict::Won, false),
    ('l', Verdict::Lost, false),
    ('s', Verdict::Lost, true),
    ('d', Verdict::Draw, false),
    ('t', Verdict::Draw, true),
];

/// `sequences`, `days` and `orders` hold each value's difference from the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    pub batch: Batch,
    results: String,
    guesses: Vec<u32>,
    sequences: Vec<i64>,
    days: Vec<i64>,
    // Each of these is empty where no game has one.
    #[serde(default)]
    tags: String,
    #[serde(default)]
    replays: Vec<Replay>,
    #[serde(default)]
    skills: Vec<Option<u8>>,
    #[serde(default)]
    orders: Vec<i64>,
    #[serde(default)]
    best_millis: Option<u64>,
}

impl Archive {
    pub fn prefix(LedgerId { kind, rules }: &LedgerId) -> String {
        format!("archive:{kind}:{rules}:")
    }

    pub fn ledger_of(key: &str) -> Option<LedgerId> {
        let mut parts = key.split(':').skip(1);
        Some(LedgerId { kind: Kind::named(parts.next()?), rules: parts.next()?.parse().ok()? })
    }

    pub fn is_full(&self) -> bool {
        self.results.len() >= FULL
    }

    /// In a batch that is played once, every game must have a replay.
    pub fn of(batch: &Batch, games: &[Summary]) -> Self {
        let steps = |value: fn(&Summary) -> i64| {
            let before = [0].into_iter().chain(games.iter().map(value));
            games.iter().map(value).zip(before).map(|(value, before)| value - before).collect()
        };
        let (replayed, tagged) = if batch.once { (games, &[][..]) } else { (&[][..], games) };
        let skills: Vec<_> = games.iter().map(|game| game.skill).collect();
        Self {
            batch: batch.clone(),
            results: games.iter().filter_map(letter).collect(),
            guesses: games.iter().map(|game| game.guesses).collect(),
            sequences: steps(|game| game.sequence as i64),
            days: steps(|game| game.day.into()),
            tags: tagged.iter().flat_map(|game| tag_digits(game.identity % TAGS)).collect(),
            replays: replayed.iter().filter_map(|game| game.replay()).map(Rc::unwrap_or_clone).collect(),
            skills: if skills.iter().any(Option::is_some) { skills } else { Vec::new() },
            orders: if batch.device.is_some() { steps(|game| game.order.into()) } else { Vec::new() },
            best_millis: games.iter().filter_map(|game| game.best_millis).min(),
        }
    }

    /// It must have passed [`Entry::check`].
    pub fn games(&self) -> Vec<Summary> {
        let batch = Rc::new(self.batch.clone());
        let (mut sequences, mut days, mut orders) =
            (sums(&self.sequences), sums(&self.days), sums(&self.orders));
        let game = |(place, letter): (usize, char)| {
            let ((verdict, solved), day) = (result(letter)?, days.next()? as u32);
            let (identity, detail) = match self.replays.get(place) {
                Some(replay) => (hash(&replay.id), Detail::Replay(Rc::new(replay.clone()))),
                None => (identity(day, self.tag(place)?), Detail::Gone),
            };
            let mut game = Summary {
                batch: batch.clone(),
                identity,
                sequence: sequences.next()? as u64,
                day,
                verdict,
                solved,
                assisted: letter.is_ascii_uppercase(),
                guesses: *self.guesses.get(place)?,
                skill: self.skills.get(place).copied().flatten(),
                best_millis: None,
                order: orders.next().unwrap_or_default() as u32,
                detail,
            };
            game.best_millis = if game.is_clean_win() { self.best_millis } else { None };
            Some(game)
        };
        self.results.chars().enumerate().filter_map(game).collect()
    }

    fn tag(&self, place: usize) -> Option<u64> {
        u64::from_str_radix(self.tags.get(place * TAG_CHARS..(place + 1) * TAG_CHARS)?, 36).ok()
    }
}

impl Entry for Archive {
    const KIND: &str = "archive";

    fn key(&self) -> String {
        let ledger = LedgerId { kind: self.batch.kind.clone(), rules: self.batch.rules };
        let ids: String = self.replays.iter().map(|replay| replay.id.as_str()).collect();
        let ended = self.sequences.iter().fold(0i64, |sum, &step| sum.wrapping_add(step));
        format!("{}{:016x}", Self::prefix(&ledger), hash(&format!("{}{ids}{ended}", self.tags)))
    }

    fn check(&self) -> Result<(), Flaw> {
        let (batch, count) = (&self.batch, self.results.len());
        let is_column = |steps: &[i64], count: usize, bound: u64| {
            steps.len() == count && sums(steps).all(|value| (0..bound as i64).contains(&value))
        };
        let last_day = Date::new(9999, 12, 31).map_or(0, Date::ordinal);
        let (replays, tags) = if batch.once { (count, 0) } else { (0, count) };
        let is_count = |(letter, &guesses): (char, &u32)| {
            guesses >= u32::from(result(letter).is_some_and(|(_, solved)| solved))
                && batch.rules.tries().is_none_or(|tries| guesses <= tries.into())
        };
        let is_replayed = |((replay, letter), &guesses): ((&Replay, char), &u32)| {
            replay.game(batch.rules).is_some_and(|game| {
                let solved = game.card().solved(Seat::First);
                let verdict = if solved { Verdict::Won } else { Verdict::Lost };
                result(letter) == Some((verdict, solved)) && game.card().rows.len() == guesses as usize
            })
        };
        let results = || self.results.chars();
        batch.kind.check()?;
        require("device", batch.device.as_deref().is_none_or(is_id))?;
        require("results", results().all(|letter| result(letter).is_some()))?;
        require("guesses", self.guesses.len() == count && results().zip(&self.guesses).all(is_count))?;
        require("sequences", is_column(&self.sequences, count, 2 * LAST_SEQUENCE))?;
        require("days", is_column(&self.days, count, u64::from(last_day) + 1))?;
        require("orders", is_column(&self.orders, batch.device.as_ref().map_or(0, |_| count), 1 << 32))?;
        require(
            "tags",
            self.tags.len() == tags * TAG_CHARS && (0..tags).all(|place| self.tag(place).is_some()),
        )?;
        require("replays", self.replays.len() == replays)?;
        require("replays", self.replays.iter().zip(results()).zip(&self.guesses).all(is_replayed))?;
        let are_scores = self.skills.iter().flatten().all(|&skill| skill <= 100);
        require("skills", [0, count].contains(&self.skills.len()) && are_scores)
    }
}

fn sums(steps: &[i64]) -> impl Iterator<Item = i64> {
    steps.iter().scan(0i64, |sum, &step| {
        *sum = sum.saturating_add(step);
        Some(*sum)
    })
}

fn tag_digits(tag: u64) -> impl Iterator<Item = char> {
    (0..TAG_CHARS as u32)
        .rev()
        .filter_map(move |power| char::from_digit((tag / 36u64.pow(power) % 36) as u32, 36))
}

fn letter(game: &Summary) -> Option<char> {
    let &(letter, ..) =
        RESULTS.iter().find(|&&(_, verdict, solved)| (verdict, solved) == (game.verdict, game.solved))?;
    Some(if game.assisted { letter.to_ascii_uppercase() } else { letter })
}

fn result(letter: char) -> Option<(Verdict, bool)> {
    let known = RESULTS.iter().find(|(known, ..)| *known == letter.to_ascii_lowercase());
    known.map(|&(_, verdict, solved)| (verdict, solved))
}
