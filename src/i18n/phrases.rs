//! Sentences about the game's own types.

use baseball_rules::link::LinkError;
use baseball_rules::player::PlayerId;
use baseball_rules::riddle::{self, RiddleError};
use baseball_rules::{Date, Fact, Format, Name, Preset, Refusal, Rules, Scorecard, Seat};
use baseball_solver::protocol::{Chance, Opponent};

use super::texts::computer::Batter;
use super::{FirstTexts, Scored, Scoring, Texts};
use crate::store::{ImportError, Mark, Mistake, Verdict};

impl FirstTexts {
    pub fn rules_name(&self, rules: Rules) -> &'static str {
        match rules.preset() {
            Some(Preset::Rookie) => self.rules.rookie,
            Some(Preset::Pro) => self.rules.pro,
            Some(Preset::Classic) => self.rules.classic,
            Some(Preset::Showdown) => self.rules.showdown,
            None if rules.is_peg_game() => self.rules.pegs,
            None => self.rules.custom,
        }
    }

    /// Which digits a secret may have, in sentences.
    pub fn rules_in_words(&self, rules: Rules) -> String {
        let digits = (if rules.repeats() { self.rules.may_repeat } else { self.rules.all_differ })
            .with(rules.digits().id());
        if rules.bars_leading_zero() {
            self.sentences(&[&digits, self.rules.never_zero_first])
        } else {
            digits
        }
    }

    pub fn mark(&self, mark: Mark) -> &'static str {
        match mark {
            Mark::Out => self.board.mark_out,
            Mark::Maybe => self.board.mark_maybe,
            Mark::In => self.board.mark_in,
        }
    }

    pub fn month_and_day(&self, date: Date) -> String {
        let month: String = self.daily.months[date.month() as usize - 1].chars().take(3).collect();
        self.daily.day_of_month.with(month, date.day())
    }

    pub fn slot_name(&self, slot: usize) -> String {
        self.board.slot.with(self.board.slot_numbers[slot])
    }

    pub fn refusal(&self, refusal: Refusal, rules: Rules) -> String {
        match refusal {
            Refusal::TooShort => self.refusal.too_short.with(rules.length()),
            Refusal::TooLong => self.refusal.too_long.with(rules.length()),
            Refusal::Repeats(digit) => self.refusal.digit_repeats.with(digit),
            Refusal::NotAllowed(digit) => self.refusal.not_allowed.with(digit, rules.digits().id()),
            Refusal::NotADigit => self.refusal.not_a_digit.into(),
            Refusal::LeadingZero => self.refusal.no_leading_zero.into(),
            Refusal::AlreadyGuessed => self.refusal.already_guessed.into(),
            Refusal::NotYourTurn => self.refusal.not_your_turn.into(),
            Refusal::NoTriesLeft => self.refusal.no_tries_left.into(),
            Refusal::NotStarted => self.refusal.not_started.into(),
            Refusal::StillWaiting => self.refusal.still_waiting.into(),
            Refusal::GameOver => self.refusal.game_over.into(),
        }
    }

    pub fn sentences(&self, sentences: &[&str]) -> String {
        sentences.join(self.board.between_sentences)
    }

    /// "1, 2 and 3"
    pub fn list(&self, items: &[impl ToString]) -> String {
        let mut words: Vec<String> = items.iter().map(ToString::to_string).collect();
        let last = words.pop().unwrap_or_default();
        if words.is_empty() {
            last
        } else {
            self.board.list_of.with(words.join(self.board.between_items), last)
        }
    }

    /// "rows 2 and 3", from places counted from 0.
    pub fn rows(&self, places: &[usize]) -> String {
        let numbers: Vec<usize> = places.iter().map(|place| place + 1).collect();
        (if places.len() == 1 { self.board.one_row } else { self.board.many_rows }).with(self.list(&numbers))
    }
}

impl Texts {
    pub fn rules_shape(&self, rules: Rules) -> String {
        let mut text = self.picker.shape.with(rules.length(), rules.digits().id());
        if rules.repeats() {
            text.extend([self.board.between_items, self.picker.with_repeats]);
        }
        if rules.bars_leading_zero() {
            text.extend([self.board.between_items, self.picker.no_zero_first]);
        }
        text
    }

    pub fn rules_in_full(&self, rules: Rules) -> String {
        let tries = rules.tries().map_or(self.picker.no_limit.into(), |tries| self.picker.limit.with(tries));
        format!("{} · {tries}", self.rules_shape(rules))
    }

    /// A preset's name, or enough to tell custom rules apart.
    pub fn rules_label(&self, rules: Rules) -> String {
        if rules.preset().is_some() { self.rules_name(rules).into() } else { self.rules_in_full(rules) }
    }

    pub fn format(&self, format: Format) -> &'static str {
        match format {
            Format::Solo => self.rules.solo,
            Format::Race | Format::OpenRace => self.versus.race,
            Format::Duel => self.versus.duel,
        }
    }

    /// How a game of two players goes.
    pub fn about(&self, format: Format) -> &'static str {
        if format == Format::Duel { self.versus.about_duel } else { self.versus.about_race }
    }

    pub fn player_in(&self, seat: Seat) -> String {
        self.versus.player.with(u8::from(seat) + 1)
    }

    /// A player's name, or their shirt's number if they have given none.
    pub fn name_of(&self, name: &Name, id: PlayerId) -> String {
        name.or(&self.sharing.pitcher.with(id.jersey())).into()
    }

    /// No two of sixty jerseys in a row have the same one.
    pub fn nickname(&self, jersey: u16) -> String {
        let (animals, qualities, jersey) = (self.class.animals, self.class.qualities, usize::from(jersey));
        let animal = jersey % animals.len();
        self.class
            .nickname
            .with(qualities[(jersey / animals.len() + animal) % qualities.len()], animals[animal])
    }

    /// `None` for the one who dodges.
    pub fn batter(&self, opponent: Option<Opponent>) -> &Batter {
        &self.computer.batters[opponent.map_or(Opponent::ALL.len(), |one| one as usize)]
    }

    /// Of a win, and of a draw if there is any.
    pub fn chance(&self, chance: Chance) -> String {
        let win =
            (if chance.is_exact { self.coach.percent } else { self.coach.about_percent }).with(chance.win);
        if chance.draw > 0 { self.coach.with_draws.with(win, chance.draw) } else { win }
    }

    pub fn verdict(&self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Won => self.records.won,
            Verdict::Lost => self.records.lost,
            Verdict::Draw => self.records.drawn,
        }
    }

    /// `#359`, or the date of a daily that has no number.
    pub fn daily_number(&self, date: Date) -> String {
        baseball_rules::daily::number(date).map_or(date.to_string(), |number| format!("#{number}"))
    }

    pub fn month_and_year(&self, date: Date) -> String {
        self.calendar.month.with(date.year(), self.daily.months[date.month() as usize - 1])
    }

    pub fn import_error(&self, error: &ImportError) -> String {
        match error {
            ImportError::TooLarge => self.backup.import_too_large.into(),
            ImportError::NotOurs => self.backup.import_not_ours.into(),
            ImportError::LaterVersion => self.backup.import_later.into(),
            ImportError::Syntax { line } => self.backup.import_syntax.with(line),
            ImportError::Entry { number, name, field } => {
                self.backup.import_entry.with(number, name, if field.is_empty() { name } else { field })
            }
            ImportError::Encoding => self.backup.import_encoding.into(),
            ImportError::NoRoom => self.backup.import_no_room.into(),
        }
    }

    pub fn mistake(&self, mistake: Mistake) -> &'static str {
        match mistake {
            Mistake::DeadDigit => self.progress.mistake_dead_digit,
            Mistake::Count => self.progress.mistake_count,
            Mistake::Place => self.progress.mistake_place,
            Mistake::LastStep => self.progress.mistake_last_step,
        }
    }

    pub fn too_many_rows(&self) -> String {
        self.referee.too_long.with(riddle::MOST_ROWS, riddle::MOST_CHARS)
    }

    pub fn riddle_error(&self, error: RiddleError, scoring: Scoring) -> String {
        let sample = scoring.say(Scored("1{S} 2{B}"));
        match error {
            RiddleError::TooLong => self.too_many_rows(),
            RiddleError::NoRows => self.referee.no_rows.with(sample),
            RiddleError::NoScore(line) => self.referee.no_score.with(line, sample),
            RiddleError::NoGuess(line) => self.referee.no_guess.with(line),
            RiddleError::OtherLength(line) => self.referee.other_length.with(line),
            RiddleError::ImpossibleScore(line) => self.referee.impossible_line.with(line),
        }
    }

    pub fn link_error(&self, error: LinkError) -> &'static str {
        match error {
            LinkError::Damaged => self.link.damaged,
            LinkError::TooLong => self.link.too_long,
            LinkError::OtherVersion => self.link.other_version,
        }
    }

    pub fn fact(&self, fact: Fact) -> String {
        match fact {
            Fact::Absent { digit } => self.reason.fact_absent.with(digit),
            Fact::Present { digit } => self.reason.fact_present.with(digit),
            Fact::At { digit, .. } => self.reason.fact_at.with(digit, self.slot_number(fact)),
            Fact::NotAt { digit, .. } => self.reason.fact_not_at.with(digit, self.slot_number(fact)),
        }
    }

    /// How someone's solo game went.
    pub fn result_of(&self, who: &str, card: &Scorecard) -> String {
        let result = if card.solved(Seat::First) {
            self.records.guess_count.with(card.rows.len())
        } else {
            self.challenge.not_found.into()
        };
        self.board.labelled.with(who, result)
    }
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
