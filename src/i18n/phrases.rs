//! Sentences about the game's own types.

use std::fmt::Display;

use baseball_rules::link::LinkError;
use baseball_rules::player::PlayerId;
use baseball_rules::riddle::{self, RiddleError};
use baseball_rules::{Date, Fact, Format, Name, Preset, Refusal, Rules, Scorecard, Seat};
use baseball_solver::protocol::{Chance, Opponent};

use super::{Batter, Scoring, Texts};
use crate::store::{ImportError, Mark, Mistake, Verdict};

impl Texts {
    pub fn rules_name(&self, rules: Rules) -> &'static str {
        match rules.preset() {
            Some(Preset::Rookie) => self.rules_rookie(),
            Some(Preset::Pro) => self.rules_pro(),
            Some(Preset::Classic) => self.rules_classic(),
            Some(Preset::Showdown) => self.rules_showdown(),
            None if rules.is_peg_game() => self.rules_pegs(),
            None => self.rules_custom(),
        }
    }

    /// Which digits a secret may have, in sentences.
    pub fn rules_in_words(&self, rules: Rules) -> String {
        let digits = if rules.repeats() {
            self.rules_may_repeat(rules.digits().id())
        } else {
            self.rules_all_differ(rules.digits().id())
        };
        if rules.bars_leading_zero() {
            self.sentences(&[&digits, self.rules_never_zero_first()])
        } else {
            digits
        }
    }

    pub fn mark(&self, mark: Mark) -> &'static str {
        match mark {
            Mark::Out => self.board_mark_out(),
            Mark::Maybe => self.board_mark_maybe(),
            Mark::In => self.board_mark_in(),
        }
    }

    pub fn month_and_day(&self, date: Date) -> String {
        self.date_of_day(date.month(), date.day())
    }

    pub fn slot_name(&self, slot: usize) -> String {
        self.board_slot(self.board_slot_number()[slot])
    }

    pub fn refusal(&self, refusal: Refusal, rules: Rules) -> String {
        match refusal {
            Refusal::TooShort => self.refusal_too_short(rules.length()),
            Refusal::TooLong => self.refusal_too_long(rules.length()),
            Refusal::Repeats(digit) => self.refusal_digit_repeats(digit),
            Refusal::NotAllowed(digit) => self.refusal_not_allowed(digit, rules.digits().id()),
            Refusal::NotADigit => self.refusal_not_a_digit().into(),
            Refusal::LeadingZero => self.refusal_no_leading_zero().into(),
            Refusal::AlreadyGuessed => self.refusal_already_guessed().into(),
            Refusal::NotYourTurn => self.refusal_not_your_turn().into(),
            Refusal::NoTriesLeft => self.refusal_no_tries_left().into(),
            Refusal::NotStarted => self.refusal_not_started().into(),
            Refusal::StillWaiting => self.refusal_still_waiting().into(),
            Refusal::GameOver => self.refusal_game_over().into(),
        }
    }

    pub fn sentences(&self, sentences: &[&str]) -> String {
        sentences.join(self.board_between_sentences())
    }

    /// "1, 2 and 3"
    pub fn list(&self, items: &[impl ToString]) -> String {
        let mut words: Vec<String> = items.iter().map(ToString::to_string).collect();
        let last = words.pop().unwrap_or_default();
        if words.is_empty() { last } else { self.board_list_of(words.join(self.board_between_items()), last) }
    }

    /// "rows 2 and 3", from places counted from 0.
    pub fn rows(&self, places: &[usize]) -> String {
        let numbers: Vec<usize> = places.iter().map(|place| place + 1).collect();
        if places.len() == 1 {
            self.board_one_row(self.list(&numbers))
        } else {
            self.board_many_rows(self.list(&numbers))
        }
    }

    pub fn rules_shape(&self, rules: Rules) -> String {
        let mut text = self.picker_shape(rules.length(), rules.digits().id());
        if rules.repeats() {
            text.extend([self.board_between_items(), self.picker_with_repeats()]);
        }
        if rules.bars_leading_zero() {
            text.extend([self.board_between_items(), self.picker_no_zero_first()]);
        }
        text
    }

    pub fn rules_in_full(&self, rules: Rules) -> String {
        let tries = rules.tries().map_or(self.picker_no_limit().into(), |tries| self.picker_limit(tries));
        format!("{} · {tries}", self.rules_shape(rules))
    }

    /// A preset's name, or enough to tell custom rules apart.
    pub fn rules_label(&self, rules: Rules) -> String {
        if rules.preset().is_some() { self.rules_name(rules).into() } else { self.rules_in_full(rules) }
    }

    pub fn format(&self, format: Format) -> &'static str {
        match format {
            Format::Solo => self.rules_solo(),
            Format::Race | Format::OpenRace => self.versus_race(),
            Format::Duel => self.versus_duel(),
        }
    }

    /// How a game of two players goes.
    pub fn about(&self, format: Format) -> &'static str {
        if format == Format::Duel { self.versus_about_duel() } else { self.versus_about_race() }
    }

    pub fn player_in(&self, seat: Seat) -> String {
        self.versus_player(u8::from(seat) + 1)
    }

    /// A player's name, or their shirt's number if they have given none.
    pub fn name_of(&self, name: &Name, id: PlayerId) -> String {
        name.or(&self.sharing_pitcher(id.jersey())).into()
    }

    /// A friend's name, which must not be taken for the word "You".
    pub fn others_name(&self, name: &str) -> String {
        if name == self.turns_you() { self.computer_quote(name) } else { name.into() }
    }

    /// `None` for the one who dodges.
    pub(crate) fn batter(&self, opponent: Option<Opponent>) -> Batter {
        match opponent {
            Some(Opponent::Goldfish) => self.batter_goldfish(),
            Some(Opponent::Plodder) => self.batter_plodder(),
            Some(Opponent::Easy) => self.batter_easy(),
            Some(Opponent::Steady) => self.batter_steady(),
            Some(Opponent::Gambler) => self.batter_gambler(),
            Some(Opponent::Professor) => self.batter_professor(),
            Some(Opponent::Ace) => self.batter_ace(),
            None => self.batter_dodger(),
        }
    }

    /// Of a win, and of a draw if there is any.
    pub fn chance(&self, chance: Chance) -> String {
        let win = if chance.is_exact {
            self.coach_percent(chance.win)
        } else {
            self.coach_about_percent(chance.win)
        };
        if chance.draw > 0 { self.coach_with_draws(win, chance.draw) } else { win }
    }

    pub fn verdict(&self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Won => self.records_won(),
            Verdict::Lost => self.records_lost(),
            Verdict::Draw => self.records_drawn(),
        }
    }

    /// `#359`, or the date of a daily that has no number.
    pub fn daily_number(&self, date: Date) -> String {
        baseball_rules::daily::number(date).map_or(date.to_string(), |number| format!("#{number}"))
    }

    pub fn month_and_year(&self, date: Date) -> String {
        self.date_of_month(date.year(), date.month())
    }

    pub fn import_error(&self, error: &ImportError) -> String {
        match error {
            ImportError::TooLarge => self.backup_import_too_large().into(),
            ImportError::TooMany => self.backup_import_too_many().into(),
            ImportError::NotOurs => self.backup_import_not_ours().into(),
            ImportError::LaterVersion => self.backup_import_later().into(),
            ImportError::Syntax { line } => self.backup_import_syntax(line),
            ImportError::Entry { number, name, field } => {
                self.backup_import_entry(number, name, if field.is_empty() { name } else { field })
            }
            ImportError::Encoding => self.backup_import_encoding().into(),
            ImportError::NoRoom => self.backup_import_no_room().into(),
        }
    }

    pub fn mistake(&self, mistake: Mistake) -> &'static str {
        match mistake {
            Mistake::DeadDigit => self.mistake_dead_digit(),
            Mistake::Count => self.mistake_count(),
            Mistake::Place => self.mistake_place(),
            Mistake::LastStep => self.mistake_last_step(),
        }
    }

    pub fn too_many_rows(&self) -> String {
        self.referee_too_long(riddle::MOST_ROWS, riddle::MOST_CHARS)
    }

    pub fn riddle_error(&self, error: RiddleError, scoring: Scoring) -> String {
        let [strike, ball] = scoring.letters();
        let sample = format!("1{strike} 2{ball}");
        match error {
            RiddleError::TooLong => self.too_many_rows(),
            RiddleError::NoRows => self.referee_no_rows(sample),
        }
    }

    pub fn link_error(&self, error: LinkError) -> &'static str {
        match error {
            LinkError::Damaged => self.link_damaged(),
            LinkError::TooLong => self.link_too_long(),
            LinkError::OtherVersion => self.link_other_version(),
        }
    }

    pub fn fact(&self, fact: Fact) -> String {
        match fact {
            Fact::Absent { digit } => self.reason_fact_absent(digit),
            Fact::Present { digit } => self.reason_fact_present(digit),
            Fact::At { digit, .. } => self.reason_fact_at(digit, self.slot_number(fact)),
            Fact::NotAt { digit, .. } => self.reason_fact_not_at(digit, self.slot_number(fact)),
        }
    }

    /// How someone's solo game went.
    pub fn result_of(&self, who: &str, card: &Scorecard) -> String {
        self.board_labelled(who, self.pitches_to_find(card.solved(Seat::First).then_some(card.rows.len())))
    }

    /// `None` if the secret was not found.
    pub fn pitches_to_find(&self, count: Option<impl Display>) -> String {
        count.map_or(self.challenge_not_found().into(), |count| self.records_guess_count(count))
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
