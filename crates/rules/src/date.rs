use std::str::FromStr;

use derive_more::Display;

use crate::serde_as_text;
use crate::text_form::{Malformed, number};

/// A calendar date in the years 1 to 9999. It has no zone and no hours, so clock changes cannot move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{year:04}-{month:02}-{day:02}")]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// In a day.
    pub const SECONDS: i64 = 24 * 60 * 60;

    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let date = Self { year, month, day };
        let exists = (1..=9999).contains(&year) && (1..=12).contains(&month);
        (exists && (1..=date.days_in_month()).contains(&day)).then_some(date)
    }

    pub fn year(self) -> u32 {
        self.year
    }

    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    pub fn days_in_month(self) -> u32 {
        let leap = self.year.is_multiple_of(if self.year.is_multiple_of(100) { 400 } else { 4 });
        match self.month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    /// Days since 0001-01-01.
    pub fn ordinal(self) -> u32 {
        let years = self.year - 1;
        let months: u32 = (1..self.month).map(|month| Self { month, ..self }.days_in_month()).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + self.day - 1
    }

    /// The inverse of [`Date::ordinal`].
    pub fn from_ordinal(ordinal: u32) -> Option<Self> {
        let mut month = Self::new(ordinal / 366 + 1, 1, 1)?;
        while let Some(later) = Self::new(month.year + 1, 1, 1).filter(|later| later.ordinal() <= ordinal) {
            month = later;
        }
        while let Some(later) = month.next_month().filter(|later| later.ordinal() <= ordinal) {
            month = later;
        }
        Self::new(month.year, month.month, ordinal - month.ordinal() + 1)
    }

    /// Until its start in UTC.
    pub fn seconds_since_1970(self) -> i64 {
        (i64::from(self.ordinal()) - i64::from(Self::default().ordinal())) * Self::SECONDS
    }

    /// 0 is Sunday.
    pub fn weekday(self) -> u32 {
        (self.ordinal() + 1) % 7
    }

    /// Weeks since 0001-01-01, each from Monday to Sunday.
    pub fn week(self) -> u32 {
        self.ordinal() / 7
    }

    pub fn week_before(self) -> Option<Self> {
        Self::from_ordinal(self.ordinal().checked_sub(7)?)
    }

    pub fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.year, self.month, self.day + 1).or_else(|| self.next_month())
    }

    /// The first day of the month after this one.
    pub fn next_month(self) -> Option<Self> {
        Self::new(self.year, self.month + 1, 1).or_else(|| Self::new(self.year + 1, 1, 1))
    }

    /// The first day of the month before this one.
    pub fn previous_month(self) -> Option<Self> {
        Self::new(self.year, self.month - 1, 1).or_else(|| Self::new(self.year - 1, 12, 1))
    }
}

impl Default for Date {
    fn default() -> Self {
        Self { year: 1970, month: 1, day: 1 }
    }
}

impl FromStr for Date {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (year, rest) = text.split_once('-').ok_or(Malformed)?;
        let (month, day) = rest.split_once('-').ok_or(Malformed)?;
        Self::new(number(year)?, number(month)?, number(day)?).ok_or(Malformed)
    }
}

serde_as_text!(Date);
