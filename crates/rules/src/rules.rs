use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use derive_more::Display;
use strum::IntoStaticStr;

use crate::text_form::small_number;
use crate::{Clue, Code, Dice, MAX_LENGTH, serde_as_text};

/// The digits that a code may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Digits {
    OneToNine,
    ZeroToNine,
    OneToSix,
}

impl Digits {
    pub const ALL: [Self; 3] = [Self::OneToNine, Self::ZeroToNine, Self::OneToSix];

    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::OneToNine => 1..=9,
            Self::ZeroToNine => 0..=9,
            Self::OneToSix => 1..=6,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::OneToNine => "1-9",
            Self::ZeroToNine => "0-9",
            Self::OneToSix => "1-6",
        }
    }
}

/// A checked rule set. Its text form is a preset's id, or as in `4of0-9.nolead.repeats.12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    length: u8,
    digits: Digits,
    /// Whether a secret may start with 0. A guess always may.
    leading_zero: bool,
    repeats: bool,
    tries: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum RulesError {
    #[display("rules are rookie, pro, classic, showdown, or as in 4of0-9.nolead.repeats.12")]
    Malformed,
    #[display("a secret has 3 to 6 digits")]
    Length,
    #[display("a limit is 1 to 30 tries")]
    Tries,
}

/// One press of a control for the limit on tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum TriesStep {
    Fewer,
    More,
    ToggleLimit,
}

impl Rules {
    pub const ROOKIE: Self = Preset::Rookie.rules();
    pub const CLASSIC: Self = Preset::Classic.rules();
    pub const LENGTHS: RangeInclusive<u8> = 3..=MAX_LENGTH as u8;
    pub const TRIES: RangeInclusive<u8> = 1..=30;

    pub fn new(
        length: u8,
        digits: Digits,
        leading_zero: bool,
        repeats: bool,
        tries: Option<u8>,
    ) -> Result<Self, RulesError> {
        if !Self::LENGTHS.contains(&length) {
            return Err(RulesError::Length);
        }
        if tries.is_some_and(|tries| !Self::TRIES.contains(&tries)) {
            return Err(RulesError::Tries);
        }
        // Without a 0 the flag means nothing, and equal rules must compare equal.
        let leading_zero = leading_zero && digits == Digits::ZeroToNine;
        Ok(Self { length, digits, leading_zero, repeats, tries })
    }

    pub fn length(self) -> usize {
        usize::from(self.length)
    }

    pub fn digits(self) -> Digits {
        self.digits
    }

    pub fn leading_zero(self) -> bool {
        self.leading_zero
    }

    /// Whether 0 is in play but never starts a secret.
    pub fn bars_leading_zero(self) -> bool {
        self.digits == Digits::ZeroToNine && !self.leading_zero
    }

    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// Four of 1-6 with repeats, which is also played with coloured pegs.
    pub fn is_peg_game(self) -> bool {
        self.length() == 4 && self.digits() == Digits::OneToSix && self.repeats
    }

    pub fn tries(self) -> Option<u8> {
        self.tries
    }

    /// The same secrets with another limit, held within [`Rules::TRIES`].
    pub fn with_tries(self, tries: Option<u8>) -> Self {
        Self { tries: tries.map(|tries| tries.clamp(*Self::TRIES.start(), *Self::TRIES.end())), ..self }
    }

    pub fn with_tries_step(self, step: TriesStep) -> Self {
        /// Where the count starts when a limit is turned on.
        const USUAL: u8 = 10;
        self.with_tries(match (step, self.tries) {
            (_, None) => Some(USUAL),
            (TriesStep::Fewer, Some(tries)) => Some(tries - 1),
            (TriesStep::More, Some(tries)) => Some(tries + 1),
            (TriesStep::ToggleLimit, Some(_)) => None,
        })
    }

    /// `None` if no secret has that length.
    pub fn with_length(self, length: usize) -> Option<Self> {
        u8::try_from(length)
            .ok()
            .filter(|length| Self::LENGTHS.contains(length))
            .map(|length| Self { length, ..self })
    }

    pub fn with_repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// The mean guesses of the coach's play, to the nearest whole one. `docs/solver.md` says how it was measured.
    pub fn usual_guesses(self) -> u8 {
        // For 3, 4, 5 and 6 digits.
        let pars = match (self.digits, self.repeats) {
            (Digits::OneToSix, _) => [4, 4, 5, 5],
            (Digits::OneToNine, false) => [5, 5, 5, 6],
            (Digits::OneToNine, true) | (Digits::ZeroToNine, false) => [5, 5, 6, 6],
            (Digits::ZeroToNine, true) => [5, 6, 6, 7],
        };
        pars[usize::from(self.length - Self::LENGTHS.start())]
    }

    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules() == self)
    }

    fn choices_at(self, slot: usize) -> u32 {
        let all = self.digits.range().len();
        let barred = match slot {
            0 => usize::from(self.bars_leading_zero()),
            _ if self.repeats => 0,
            _ => slot,
        };
        (all - barred) as u32
    }

    pub fn secret_count(self) -> u32 {
        (0..self.length()).map(|slot| self.choices_at(slot)).product()
    }

    /// The secret at `index` in ascending order. An index past the end wraps.
    pub fn secret_at(self, index: u32) -> Code {
        let mut span = self.secret_count();
        let mut used = 0u16;
        Code::from_fn(self.length(), |slot| {
            let choices = self.choices_at(slot);
            span /= choices;
            let barred = if slot == 0 { u16::from(self.bars_leading_zero()) } else { used };
            let mut open = self.digits.range().filter(|digit| barred & (1 << digit) == 0);
            let digit = open.nth((index / span % choices) as usize).unwrap_or_default();
            used |= u16::from(!self.repeats) << digit;
            digit
        })
    }

    /// Every secret, ascending.
    pub fn secrets(self) -> impl Iterator<Item = Code> {
        (0..self.secret_count()).map(move |index| self.secret_at(index))
    }

    /// The secrets that fit all these rows, ascending.
    pub fn fitting(self, clues: &[Clue]) -> impl Iterator<Item = Code> {
        self.secrets().filter(|&secret| clues.iter().all(|clue| clue.allows(secret)))
    }

    /// Every legal guess, ascending.
    pub fn guesses(self) -> impl Iterator<Item = Code> {
        Self { leading_zero: self.digits == Digits::ZeroToNine, ..self }.secrets()
    }

    /// A uniformly random secret, or `None` if the dice run out.
    pub fn draw(self, dice: &mut Dice) -> Option<Code> {
        Some(self.secret_at(dice.below(self.secret_count())?))
    }

    /// The long text form, even for a preset.
    pub fn spelled_out(self) -> String {
        let no_lead = if self.bars_leading_zero() { ".nolead" } else { "" };
        let repeats = if self.repeats { ".repeats" } else { "" };
        let tries = self.tries.map(|tries| format!(".{tries}")).unwrap_or_default();
        format!("{}of{}{no_lead}{repeats}{tries}", self.length, self.digits.id())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::ROOKIE
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.preset().map_or_else(|| self.spelled_out(), |preset| preset.into_str().into()))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if let Some(preset) = Preset::ALL.into_iter().find(|preset| preset.into_str() == text) {
            return Ok(preset.rules());
        }
        let number = |text| small_number(text).map_err(|_| RulesError::Malformed);
        let mut parts = text.split('.').peekable();
        let (length, digits) =
            parts.next().and_then(|head| head.split_once('o')).ok_or(RulesError::Malformed)?;
        let digits = Digits::ALL.into_iter().find(|known| digits.strip_prefix('f') == Some(known.id()));
        let leading_zero = parts.next_if_eq(&"nolead").is_none();
        let repeats = parts.next_if_eq(&"repeats").is_some();
        let tries = parts.next().map(number).transpose()?;
        match (digits, parts.next()) {
            (Some(digits), None) => Self::new(number(length)?, digits, leading_zero, repeats, tries),
            _ => Err(RulesError::Malformed),
        }
    }
}

serde_as_text!(Rules);

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Preset {
    Rookie,
    Pro,
    Classic,
    Showdown,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Rookie, Self::Pro, Self::Classic, Self::Showdown];

    pub const fn rules(self) -> Rules {
        let (length, digits, leading_zero, tries) = match self {
            Self::Rookie => (3, Digits::OneToNine, false, Some(10)),
            Self::Pro => (4, Digits::ZeroToNine, false, None),
            Self::Classic => (4, Digits::ZeroToNine, true, Some(9)),
            Self::Showdown => (3, Digits::OneToNine, false, Some(3)),
        };
        Rules { length, digits, leading_zero, repeats: false, tries }
    }
}
