//! Sentences about the game's own types.

use baseball_rules::{Code, Fact, Refusal, Row, Rules, link::LinkError};

use super::Texts;
use crate::{
    reducer::Notice,
    route::{Mode, RouteError},
};

impl Texts {
    pub fn rules_name(&self, rules: Rules) -> &'static str {
        rules.preset().map_or(self.custom, |preset| self.presets[preset as usize])
    }

    pub fn rules_shape(&self, rules: Rules) -> String {
        let mut text = self.fill(self.rules_shape, &[&rules.length(), &rules.digits().id()]);
        for (applies, phrase) in
            [(rules.repeats(), self.rules_repeats), (rules.bars_leading_zero(), self.rules_no_lead)]
        {
            if applies {
                text.extend([", ", phrase]);
            }
        }
        text
    }

    pub fn rules_in_full(&self, rules: Rules) -> String {
        let tries = rules.tries().map_or(self.no_limit.into(), |tries| self.with(self.rules_tries, &tries));
        format!("{} · {tries}", self.rules_shape(rules))
    }

    /// A preset's name, or enough to tell custom rules apart.
    pub fn rules_label(&self, rules: Rules) -> String {
        if rules.preset().is_some() { self.rules_name(rules).into() } else { self.rules_in_full(rules) }
    }

    pub fn mode(&self, mode: Mode) -> &'static str {
        match mode {
            Mode::Solo => self.solo,
            Mode::Race | Mode::OnlineRace | Mode::RivalRace => self.race,
            Mode::Duel | Mode::OnlineDuel | Mode::RivalDuel => self.duel,
            Mode::Referee => self.referee,
            Mode::Compose => self.compose,
        }
    }

    pub fn notice(&self, notice: Notice, rules: Rules) -> String {
        let (template, value) = match notice {
            Notice::Refused(Refusal::TooShort) => (self.too_short, rules.length()),
            Notice::Refused(Refusal::TooLong) => (self.too_long, rules.length()),
            Notice::Refused(Refusal::Repeats(digit)) => (self.digit_repeats, digit.into()),
            Notice::Refused(Refusal::NotAllowed(digit)) => (self.not_allowed, digit.into()),
            Notice::Refused(Refusal::NotADigit) => (self.not_a_digit, 0),
            Notice::Refused(Refusal::LeadingZero) => (self.no_leading_zero, 0),
            Notice::Refused(Refusal::AlreadyGuessed) => (self.already_guessed, 0),
            Notice::Refused(Refusal::NotYourTurn) => (self.not_your_turn, 0),
            Notice::Refused(Refusal::NoTriesLeft) => (self.no_tries_left, 0),
            Notice::Refused(Refusal::NotStarted) => (self.not_started, 0),
            Notice::Refused(Refusal::StillWaiting) => (self.still_waiting, 0),
            Notice::Refused(Refusal::GameOver) => (self.game_over, 0),
            Notice::HiddenRepeat => (self.hidden_repeat, 0),
            Notice::NothingToDelete => (self.nothing_to_delete, 0),
            Notice::NothingToUndo => (self.nothing_to_undo, 0),
            Notice::AnswerFirst => (self.answer_first, 0),
            Notice::PickScore => (self.pick_score, 0),
            Notice::ImpossibleScore => (self.impossible_score, 0),
            Notice::BadRelay => (self.bad_relay, 0),
            Notice::NoRandomness => (self.no_randomness, 0),
            Notice::TransferFailed => (self.transfer_failed, 0),
            Notice::Import(error) => (self.import_errors[error as usize], 0),
        };
        self.fill(template, &[&value, &rules.digits().id()])
    }

    pub fn route_error(&self, error: RouteError) -> &'static str {
        match error {
            RouteError::Unknown => self.unknown_route,
            RouteError::Rules => self.unknown_rules,
            RouteError::NoSuchDaily => self.no_such_daily,
            RouteError::FutureDay => self.future_day,
            RouteError::Link(LinkError::Damaged) => self.link_damaged,
            RouteError::Link(LinkError::TooLong) => self.link_too_long,
            RouteError::Link(LinkError::OtherVersion) => self.other_version,
        }
    }

    pub fn fact(&self, fact: Fact) -> String {
        let (template, digit, slot) = match fact {
            Fact::Absent { digit } => (self.fact_absent, digit, 0),
            Fact::Present { digit } => (self.fact_present, digit, 0),
            Fact::At { digit, slot } => (self.fact_at, digit, slot),
            Fact::NotAt { digit, slot } => (self.fact_not_at, digit, slot),
        };
        self.fill(template, &[&digit, &(slot + 1)])
    }

    /// "rows 2 and 3", from places counted from 0.
    pub fn rows(&self, places: &[usize]) -> String {
        let mut numbers: Vec<String> = places.iter().map(|place| (place + 1).to_string()).collect();
        let last = numbers.pop().unwrap_or_default();
        if numbers.is_empty() {
            self.with(self.one_row, &last)
        } else {
            self.fill(self.many_rows, &[&numbers.join(", "), &last])
        }
    }

    /// A row as a screen reader should say it, with no full stop.
    pub fn spoken_row(&self, thrower: Option<&str>, number: usize, row: &Row) -> String {
        let digits = row.guess.map_or(self.hidden_digits.into(), spoken_code);
        let (strikes, balls) =
            (self.with(self.strikes, &row.score.strikes), self.with(self.balls, &row.score.balls));
        thrower.map(|name| format!("{name}, ")).unwrap_or_default()
            + &self.fill(self.row_spoken, &[&number, &digits, &strikes, &balls])
    }
}

/// Digit by digit, and not as hundreds and tens.
fn spoken_code(code: Code) -> String {
    code.digits().iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// `5.21`
pub fn hundredths(value: i64) -> String {
    format!(
        "{}{}.{:02}",
        if value < 0 { "−" } else { "" },
        value.unsigned_abs() / 100,
        value.unsigned_abs() % 100
    )
}

/// `4:05`, or `13:04:05`.
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
