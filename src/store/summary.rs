//! The few bytes that are kept of every game, for ever.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use baseball_rules::circle::Finish;
use baseball_rules::text_form::Malformed;
use baseball_rules::{Code, Date, Format, Game, Rules, Seat, serde_as_text};
use serde::{Deserialize, Serialize};

use super::entry::{hash, is_id};
use super::{Kind, Record, Terms, Verdict};

/// Six base-36 digits hold a tag.
pub const TAGS: u64 = 36u64.pow(6);

/// What the games of one archive have in common.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub kind: Kind,
    pub rules: Rules,
    pub format: Format,
    #[serde(default)]
    pub terms: Terms,
    /// For games from version 1, the device that counted them.
    #[serde(default)]
    pub device: Option<String>,
    #[serde(default)]
    pub once: bool,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub batch: Rc<Batch>,
    /// Tells it from every other game in its ledger, on any device.
    pub(super) identity: u64,
    pub sequence: u64,
    /// As [`Date::ordinal`].
    pub day: u32,
    pub verdict: Verdict,
    /// False for a win by the other's giving up.
    pub solved: bool,
    pub assisted: bool,
    pub guesses: u32,
    pub skill: Option<u8>,
    /// The time of an unassisted solve. Once archived, it is the best time in its archive.
    pub(super) best_millis: Option<u64>,
    /// Its place among the games of the batch's device.
    pub(super) order: u32,
    pub(super) detail: Detail,
}

#[derive(Clone, Debug)]
pub(super) enum Detail {
    Whole(Rc<Record>),
    Replay(Rc<Replay>),
    /// Only its result has come here, by a backup link.
    Told {
        is_late: bool,
    },
    Gone,
}

impl Summary {
    pub(super) fn of(record: &Record) -> Self {
        let (day, verdict, solved) =
            (record.day.ordinal(), record.verdict(), record.whole_card().solved(record.seat));
        Self {
            batch: Rc::new(Batch {
                kind: record.kind.clone(),
                rules: record.card.rules,
                format: record.card.format,
                terms: record.terms.clone(),
                device: record.origin.as_ref().map(|origin| origin.device.clone()),
                once: record.once,
            }),
            identity: if record.once { hash(&record.id) } else { identity(day, hash(&record.id) % TAGS) },
            sequence: record.sequence,
            day,
            verdict,
            solved,
            assisted: record.assisted,
            guesses: record.guesses() as u32,
            skill: record.skill,
            best_millis: (verdict == Verdict::Won && solved && !record.assisted).then_some(record.millis),
            order: record.origin.as_ref().map_or(0, |origin| origin.order),
            detail: Detail::Whole(Rc::new(record.clone())),
        }
    }

    /// Its result, as friends are told it.
    pub fn finish(&self) -> Finish {
        let guesses = self.guesses.try_into().unwrap_or(u16::MAX);
        let ended = Some(self.sequence);
        Finish {
            guesses,
            solved: self.solved,
            assisted: self.assisted,
            late: self.is_late(),
            ended,
            ..Finish::default()
        }
    }

    pub fn is_only_told(&self) -> bool {
        matches!(self.detail, Detail::Told { .. })
    }

    /// Whether it counts in means and bests.
    pub fn is_clean_win(&self) -> bool {
        self.verdict == Verdict::Won && self.solved && !self.assisted
    }

    /// Whether it is known to have been begun after the day that it counts for.
    pub fn is_late(&self) -> bool {
        self.played_on() > self.day
    }

    /// As [`Date::ordinal`]. A past daily counts for an earlier day than the one on which it was played.
    pub fn played_on(&self) -> u32 {
        match &self.detail {
            Detail::Whole(record) => record.began.ordinal(),
            Detail::Replay(replay) => replay.began.ordinal(),
            Detail::Told { is_late } => self.day + u32::from(*is_late),
            Detail::Gone => self.day,
        }
    }

    /// The player's seat, for as long as the record is whole.
    pub fn seat(&self) -> Option<Seat> {
        if let Detail::Whole(record) = &self.detail { Some(record.seat) } else { None }
    }

    /// Its id, for as long as it can be reopened.
    pub fn id(&self) -> Option<&str> {
        match &self.detail {
            Detail::Whole(record) => Some(&record.id),
            Detail::Replay(replay) => Some(&replay.id),
            Detail::Told { .. } | Detail::Gone => None,
        }
    }

    pub fn record(&self) -> Option<Record> {
        let replay = match &self.detail {
            Detail::Whole(record) => return Some(Record::clone(record)),
            Detail::Replay(replay) => replay,
            Detail::Told { .. } | Detail::Gone => return None,
        };
        Some(Record {
            id: replay.id.clone(),
            kind: self.batch.kind.clone(),
            card: replay.game(self.batch.rules)?.card().clone(),
            secrets: [Some(replay.secret); 2],
            day: Date::from_ordinal(self.day)?,
            began: replay.began,
            sequence: self.sequence,
            millis: replay.millis,
            terms: self.batch.terms.clone(),
            assisted: self.assisted,
            once: true,
            skill: self.skill,
            ..Record::default()
        })
    }

    /// The moves of a solo game, in the form that an archive keeps.
    pub(super) fn replay(&self) -> Option<Rc<Replay>> {
        match &self.detail {
            Detail::Whole(record) => {
                let replay = Replay {
                    id: record.id.clone(),
                    began: record.began,
                    millis: record.millis,
                    secret: record.secrets[Seat::First]?,
                    guesses: record.card.rows.iter().filter_map(|row| row.guess).collect(),
                };
                (*replay.game(record.card.rules)?.card() == record.card).then(|| Rc::new(replay))
            }
            Detail::Replay(replay) => Some(replay.clone()),
            Detail::Told { .. } | Detail::Gone => None,
        }
    }
}

/// A tag need only differ from those of the same day.
pub(super) fn identity(day: u32, tag: u64) -> u64 {
    u64::from(day) * TAGS + tag
}

/// A solo game's facts. Its text form is `ID BEGAN MILLIS SECRET GUESS...`.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub id: String,
    began: Date,
    millis: u64,
    secret: Code,
    guesses: Vec<Code>,
}

impl Replay {
    pub fn game(&self, rules: Rules) -> Option<Game> {
        let mut game = Game::solo(rules, rules.check_secret(self.secret.digits()).ok()?);
        self.guesses.iter().try_for_each(|&guess| game.guess(Seat::First, guess)).ok()?;
        // Guesses that stop short of an end mean that the player gave up.
        game.resign(Seat::First);
        Some(game)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} {}", self.id, self.began, self.millis, self.secret)?;
        self.guesses.iter().try_for_each(|guess| write!(f, " {guess}"))
    }
}

impl FromStr for Replay {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut words = text.split(' ');
        let mut word = || words.next().ok_or(Malformed);
        Ok(Self {
            id: Some(word()?).filter(|id| is_id(id)).ok_or(Malformed)?.to_owned(),
            began: word()?.parse()?,
            millis: word()?.parse().map_err(|_| Malformed)?,
            secret: word()?.parse()?,
            guesses: words.map(str::parse).collect::<Result<_, _>>()?,
        })
    }
}

serde_as_text!(Replay);
