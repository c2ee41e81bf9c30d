use super::kind;
use super::puzzles::Family;
use crate::i18n::Texts;
use crate::routes;
use crate::routes::Route;
use crate::store::{Kind, Record};

/// A tab of the records.
pub struct RecordCategory {
    pub kind: Kind,
    pub name: fn(&Texts) -> &'static str,
    /// Where a game in the list leads.
    pub reopen: fn(&Record) -> Route,
}

pub static CATEGORIES: [RecordCategory; 9] = [
    RecordCategory { kind: kind::SOLO, name: |t| t.records_kind_solo(), reopen: review },
    RecordCategory { kind: kind::DAILY, name: |t| t.records_kind_daily(), reopen: review },
    RecordCategory { kind: kind::CHALLENGE, name: |t| t.records_kind_challenges(), reopen: challenge },
    RecordCategory { kind: kind::COMPUTER, name: |t| t.records_kind_computer(), reopen: review },
    RecordCategory { kind: kind::DODGE, name: |t| t.batter(None).name, reopen: review },
    RecordCategory { kind: kind::PERSON, name: |t| t.records_kind_people(), reopen: review },
    RecordCategory { kind: kind::PARTY, name: |t| t.records_kind_parties(), reopen: review },
    RecordCategory {
        kind: kind::PUZZLE,
        name: |t| t.records_kind_puzzles(),
        reopen: |record| Family::Puzzle.reopen(record),
    },
    RecordCategory {
        kind: kind::SAVE,
        name: |t| t.records_kind_saves(),
        reopen: |record| Family::Save.reopen(record),
    },
];

fn review(record: &Record) -> Route {
    routes::review(&record.id, record.seat)
}

fn challenge(record: &Record) -> Route {
    routes::challenge(record.id.trim_start_matches("challenge-"))
}
