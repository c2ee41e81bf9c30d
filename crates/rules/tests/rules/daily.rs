use std::collections::HashMap;
use std::iter::successors;

use baseball_rules::{Date, Preset, daily};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn golden_vectors() {
    let lines: Vec<_> = include_str!("../../../../tests/vectors/dailies.tsv").lines().skip(1).collect();
    assert!(lines.len() >= 12);
    for line in lines {
        let fields: Vec<_> = line.split('\t').collect();
        assert_eq!(
            daily::secret(fields[0].parse().unwrap(), date(fields[1])).unwrap().to_string(),
            fields[2]
        );
    }
}

#[test]
fn no_secret_recurs_within_a_year_and_all_come_up() {
    for rules in daily::PRESETS.map(Preset::rules) {
        let mut last_seen = HashMap::new();
        for day in successors(Some(date("2000-01-01")), |day| day.next()).take(40_000) {
            let secret = daily::secret(rules, day).unwrap();
            assert!(rules.check_secret(secret.digits()).is_ok());
            if let Some(before) = last_seen.insert(secret, day.ordinal()) {
                assert!(day.ordinal() - before > 366, "{secret} on {day}");
            }
        }
        assert_eq!(last_seen.len() as u32, rules.secret_count());
    }
    assert_eq!(daily::secret(Preset::Pro.rules(), date("2026-12-25")), None);
}

#[test]
fn every_date_follows_the_one_before() {
    let days = successors(Date::new(1, 1, 1), |day| day.next());
    assert!(days.map(Date::ordinal).eq(0..3_652_059));
    assert_eq!(date("2026-12-25").weekday(), 5);
    assert_eq!(date("2028-02-28").next(), Some(date("2028-02-29")));
    assert_eq!(date("2027-01-31").previous_month(), Some(date("2026-12-01")));
    for text in ["2027-02-29", "2100-02-29", "2026-13-01", "0000-01-01", "2026-1", "10000-01-01"] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn every_date_comes_back_from_its_ordinal() {
    let dates = std::iter::successors(Date::new(1, 1, 1), |date| date.next());
    let mut count = 0;
    for (ordinal, date) in (0..).zip(dates) {
        assert_eq!(Date::from_ordinal(ordinal), Some(date));
        count += 1;
    }
    assert_eq!([Date::from_ordinal(count), Date::from_ordinal(u32::MAX)], [None; 2]);
}
