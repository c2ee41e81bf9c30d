//! Sentences about the game's own types.

use baseball_rules::{
    Code, Date, Fact, Format, Name, Preset, Refusal, Row, Rules, Scorecard, Seat, link::LinkError,
    player::PlayerId,
};
use baseball_solver::protocol::{Chance, Opponent};

use super::Texts;
use crate::{
    message::Notice,
    route::{Part, RouteError},
    store::{ImportError, Mark, Verdict},
    view::Hit,
};

impl Texts {
    pub fn rules_name(&self, rules: Rules) -> &'static str {
        match rules.preset() {
            Some(Preset::Rookie) => self.rookie,
            Some(Preset::Pro) => self.pro,
            Some(Preset::Classic) => self.classic,
            Some(Preset::Showdown) => self.showdown,
            None => self.custom,
        }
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

    pub fn format(&self, format: Format) -> &'static str {
        match format {
            Format::Solo => self.solo,
            Format::Race | Format::OpenRace => self.race,
            Format::Duel => self.duel,
        }
    }

    /// How a game of two players goes.
    pub fn about(&self, format: Format) -> &'static str {
        if format == Format::Duel { self.about_duel } else { self.about_race }
    }

    pub fn player_in(&self, seat: Seat) -> String {
        self.with(self.player, &(u8::from(seat) + 1))
    }

    /// A player's name, or their shirt's number if they have given none.
    pub fn name_of(&self, name: &Name, id: PlayerId) -> String {
        name.or(&self.with(self.batter, &id.jersey())).into()
    }

    fn character(&self, opponent: Opponent) -> (&'static str, &'static str) {
        match opponent {
            Opponent::Goldfish => self.goldfish,
            Opponent::Easy => self.easy,
            Opponent::Plodder => self.plodder,
            Opponent::Steady => self.steady,
            Opponent::Gambler => self.gambler,
            Opponent::Professor => self.professor,
            Opponent::Ace => self.ace,
        }
    }

    pub fn opponent_name(&self, opponent: Opponent) -> &'static str {
        self.character(opponent).0
    }

    pub fn opponent_about(&self, opponent: Opponent) -> &'static str {
        self.character(opponent).1
    }

    /// Of a win, and of a draw if there is any.
    pub fn chance(&self, chance: Chance) -> String {
        let win = self.with(if chance.is_exact { self.percent } else { self.about_percent }, &chance.win);
        if chance.draw > 0 { self.fill(self.with_draws, &[&win, &chance.draw]) } else { win }
    }

    pub fn verdict(&self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Won => self.won,
            Verdict::Lost => self.lost,
            Verdict::Draw => self.drawn,
        }
    }

    pub fn mark(&self, mark: Mark) -> &'static str {
        match mark {
            Mark::Out => self.mark_out,
            Mark::Maybe => self.mark_maybe,
            Mark::In => self.mark_in,
        }
    }

    pub fn month_and_year(&self, date: Date) -> String {
        self.fill(self.month, &[&date.year(), &self.months[date.month() as usize - 1]])
    }

    pub fn month_and_day(&self, date: Date) -> String {
        let month: String = self.months[date.month() as usize - 1].chars().take(3).collect();
        self.fill(self.day_of_month, &[&month, &date.day()])
    }

    pub fn slot_name(&self, slot: usize) -> String {
        self.with(self.slot, &self.slot_numbers[slot])
    }

    pub fn hit(&self, hit: Hit) -> &'static str {
        match hit {
            Hit::Single => self.single,
            Hit::Double => self.double,
            Hit::Triple => self.triple,
            Hit::HomeRun => self.home_run,
            Hit::GrandSlam => self.grand_slam,
        }
    }

    /// Which digits a secret may have, in sentences.
    pub fn rules_in_words(&self, rules: Rules) -> String {
        let digits =
            self.with(if rules.repeats() { self.may_repeat } else { self.all_differ }, &rules.digits().id());
        if rules.bars_leading_zero() { format!("{digits} {}", self.never_zero_first) } else { digits }
    }

    pub fn notice(&self, notice: &Notice, rules: Rules) -> String {
        match notice {
            Notice::Refused(refusal) => self.refusal(*refusal, rules),
            Notice::HiddenRepeat => self.hidden_repeat.into(),
            Notice::Overtaken(guess) => self.with(self.overtaken, guess),
            Notice::BreaksRow(row) => self.with(self.breaks_row, &self.rows(&[*row])),
            Notice::Import(error) => self.import_error(error),
            Notice::Says(words) => (*words).into(),
        }
    }

    fn refusal(&self, refusal: Refusal, rules: Rules) -> String {
        match refusal {
            Refusal::TooShort => self.with(self.too_short, &rules.length()),
            Refusal::TooLong => self.with(self.too_long, &rules.length()),
            Refusal::Repeats(digit) => self.with(self.digit_repeats, &digit),
            Refusal::NotAllowed(digit) => self.fill(self.not_allowed, &[&digit, &rules.digits().id()]),
            Refusal::NotADigit => self.not_a_digit.into(),
            Refusal::LeadingZero => self.no_leading_zero.into(),
            Refusal::AlreadyGuessed => self.already_guessed.into(),
            Refusal::NotYourTurn => self.not_your_turn.into(),
            Refusal::NoTriesLeft => self.no_tries_left.into(),
            Refusal::NotStarted => self.not_started.into(),
            Refusal::StillWaiting => self.still_waiting.into(),
            Refusal::GameOver => self.game_over.into(),
        }
    }

    fn import_error(&self, error: &ImportError) -> String {
        match error {
            ImportError::TooLarge => self.import_too_large.into(),
            ImportError::NotOurs => self.import_not_ours.into(),
            ImportError::LaterVersion => self.import_later.into(),
            ImportError::Syntax { line } => self.with(self.import_syntax, line),
            ImportError::Entry { number, name, field } => {
                self.fill(self.import_entry, &[number, name, if field.is_empty() { name } else { field }])
            }
            ImportError::NoRoom => self.import_no_room.into(),
        }
    }

    pub fn route_error(&self, error: &RouteError) -> String {
        match error {
            RouteError::Unknown => self.unknown_route.into(),
            RouteError::Rules => self.unknown_rules.into(),
            RouteError::NoSuchDay => self.no_such_daily.into(),
            RouteError::FutureDay => self.future_day.into(),
            RouteError::Link(LinkError::Damaged) => self.link_damaged.into(),
            RouteError::Link(LinkError::TooLong) => self.link_too_long.into(),
            RouteError::Link(LinkError::OtherVersion) => self.other_version.into(),
            RouteError::Part(Part::Grade, text) => self.with(self.bad_grade, text),
            RouteError::Part(Part::Number, text) => self.with(self.bad_number, text),
            RouteError::Part(Part::Lesson, text) => self.with(self.bad_lesson, text),
            RouteError::Part(Part::Row, text) => self.with(self.bad_row, text),
        }
    }

    pub fn fact(&self, fact: Fact) -> String {
        let template = match fact {
            Fact::Absent { .. } => self.fact_absent,
            Fact::Present { .. } => self.fact_present,
            Fact::At { .. } => self.fact_at,
            Fact::NotAt { .. } => self.fact_not_at,
        };
        self.fill(template, &[&fact.digit(), &self.slot_number(fact)])
    }

    /// How someone's solo game went.
    pub fn result_of(&self, who: &str, card: &Scorecard) -> String {
        let result = if card.solved(Seat::First) {
            self.with(self.guess_count, &card.rows.len())
        } else {
            self.not_found.into()
        };
        format!("{who}: {result}")
    }

    /// "rows 2 and 3", from places counted from 0.
    pub fn rows(&self, places: &[usize]) -> String {
        let numbers: Vec<usize> = places.iter().map(|place| place + 1).collect();
        self.with(if places.len() == 1 { self.one_row } else { self.many_rows }, &self.list(&numbers))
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
