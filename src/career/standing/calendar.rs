//! Each daily's result, in a few bits.

use baseball_rules::circle::Fortnight;
use baseball_rules::{Date, daily};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use crate::career::{Streaks, kind, streaks};
use crate::store::{Record, Store, Summary, ToldResults};

/// Thirty years.
const MOST_DAYS: usize = 11_000;
const COMPRESSION: u8 = 9;

#[derive(Serialize, Deserialize)]
pub struct Calendar {
    /// As [`Date::ordinal`], like every day here.
    first_day: u32,
    /// Whether there are results before it.
    is_cut: bool,
    /// For each day its [`baseball_rules::circle::Finish::code`] or 0, deflated.
    codes: Vec<u8>,
    /// For the latest results, newest first, the second of its day at which each ended. The first to end stands.
    seconds: Vec<i64>,
    /// A day that was won and the streak on that day, if the running streak began before the first day.
    run: Option<(u32, u32)>,
}

impl Calendar {
    /// With no `from`, all of it. `None` if that is too many days.
    pub fn of(store: &Store, from: Option<Date>, today: Date) -> Option<Self> {
        let ledger = store.ledger(&kind::DAILY, daily::RULES);
        let mut games: Vec<&Summary> =
            ledger.games.iter().filter(|game| game.day <= today.ordinal() + 1).collect();
        games.sort_by_key(|game| game.day);
        let left_out = games.partition_point(|game| Some(game.day) < from.map(Date::ordinal));
        let games = &games[left_out..];
        let first_day = games.first().map_or(today.ordinal(), |game| game.day);
        let days = games.last().map_or(0, |game| game.day - first_day + 1) as usize;
        if days > MOST_DAYS {
            return None;
        }
        let mut codes = vec![0; days];
        games.iter().for_each(|game| codes[(game.day - first_day) as usize] = game.finish().code());
        let latest = games.iter().rev().take_while(|game| game.day >= Fortnight::days(today).start);
        let second =
            |game: &&Summary| Some(game.sequence as i64 - Date::from_ordinal(game.day)?.seconds_since_1970());
        let mut calendar = Self {
            first_day,
            is_cut: left_out > 0,
            codes: compress_to_vec(&codes, COMPRESSION),
            seconds: latest.map(second).collect::<Option<_>>()?,
            run: None,
        };
        calendar.run = calendar.missing_run(store, today);
        Some(calendar)
    }

    /// What these days alone lack of the running streak. It is counted as one run that ends with their first win.
    fn missing_run(&self, store: &Store, today: Date) -> Option<(u32, u32)> {
        let mut alone = Store::default();
        self.write(&mut alone)?;
        let [whole, carried] =
            [store, &alone].map(|store| Streaks::of(store, &kind::DAILY, daily::RULES, today).current);
        let ledger = alone.ledger(&kind::DAILY, daily::RULES);
        let first_win = ledger
            .games
            .iter()
            .filter(|game| game.is_clean_win() && !game.is_late())
            .map(|game| game.day)
            .min()?;
        (whole > carried).then(|| (first_win, whole - carried + 1))
    }

    fn codes(&self) -> Option<Vec<u8>> {
        decompress_to_vec_with_limit(&self.codes, MOST_DAYS).ok()
    }

    pub fn games(&self) -> u32 {
        self.codes().into_iter().flatten().filter(|&code| code > 0).count() as u32
    }

    pub fn has(&self, record: &Record) -> bool {
        record.kind == kind::DAILY
            && record.card.rules == daily::RULES
            && record.day.ordinal() >= self.first_day
    }

    pub fn cut_at(&self) -> Option<u32> {
        self.is_cut.then_some(self.first_day)
    }

    /// `None` if it is damaged.
    pub fn write(&self, store: &mut Store) -> Option<()> {
        let (mut days, mut seconds) = (Vec::new(), self.seconds.iter());
        for (place, code) in self.codes()?.into_iter().enumerate().rev().filter(|&(_, code)| code > 0) {
            let date = Date::from_ordinal(self.first_day.checked_add(place as u32)?)?;
            let ended = seconds
                .next()
                .and_then(|second| second.checked_add(date.seconds_since_1970())?.try_into().ok());
            days.push((date, code, ended));
        }
        if let Some((day, length)) = self.run {
            store.earn(
                &format!("{}{}", streaks::run_prefix(daily::RULES), Date::from_ordinal(day)?),
                length.into(),
            );
        }
        if !days.is_empty() {
            store.put(ToldResults { kind: kind::DAILY, rules: daily::RULES, days });
        }
        Some(())
    }
}
