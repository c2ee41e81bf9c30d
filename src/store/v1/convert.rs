//! Version 1's entries, as version 2 writes them.

use baseball_rules::Date;
use serde_json::{Value, json};

use super::types::{Board, Entry, Kind, Play, Record, Settings};
use crate::store::document::Document;

pub fn entry(entry: Entry, key: &str) -> Document {
    let (kind, body) = match entry {
        Entry::Settings(old) => ("settings", settings(old)),
        Entry::Device(id) => ("device", id.into()),
        Entry::Last(route) => ("last", route.into()),
        Entry::Board(old) => ("board", board(old, key.trim_start_matches("board:"))),
        Entry::Record(old) => ("record", record(old)),
        Entry::Totals(totals) => ("totals", json!(totals)),
        Entry::Room { route, invite, saved, touched } => (
            "room",
            json!({ "route": route, "invite": invite, "saved": hex::encode(saved), "touched": touched }),
        ),
        Entry::Holder { route, tab } => ("holder", json!({ "route": route, "tab": tab })),
        Entry::SetAside(aside) => ("aside", json!(aside)),
    };
    Document::new(kind, body)
}

fn settings(old: Settings) -> Value {
    let name = |index: Option<usize>, names: &[&'static str]| names.get(index?).copied();
    json!({
        "language": name(old.language, &["ko", "en"]),
        "theme": name(old.theme, &["light", "dark"]),
        "wording": name(old.wording, &["letters", "strikes-first", "balls-first", "ab", "bulls-and-cows"]),
        "assist": old.assist,
        "names": old.names,
        "opponent": name(Some(old.level), &["easy", "steady", "ace"]),
        "relay": old.relay,
        "custom": old.custom,
    })
}

fn board(old: Board, name: &str) -> Value {
    let state = match old.play {
        Play::Game(game) if old.route.starts_with("rival/") => json!({ "game": game }),
        Play::Game(game) => json!(game),
        Play::Referee(clues) => json!({ "clues": clues }),
        Play::Paper(clues) => json!({ "clues": clues, "paper": true }),
        Play::Compose(secret) => json!({ "secret": secret }),
        Play::Online => json!({}),
    };
    let (wins, draws) = old.series;
    json!({
        "name": name,
        "route": old.route,
        "id": old.id,
        "state": state,
        "draft": old.draft,
        "notes": old.notes,
        "began": old.began.map(|(at, day)| json!({ "at": at, "day": day })),
        "assisted": old.assisted,
        "recorded": old.recorded,
        "series": { "wins": wins, "draws": draws },
    })
}

fn record(old: Record) -> Value {
    // A daily's id ends in its date.
    let own_day = if old.kind == Kind::Daily { old.id.splitn(3, '-').nth(2) } else { None };
    let day = own_day.filter(|day| day.parse::<Date>().is_ok()).unwrap_or(&old.began);
    json!({
        "id": old.id,
        "kind": old.kind,
        "card": old.card,
        "seat": old.seat,
        "secrets": old.secrets,
        "day": day,
        "began": old.began,
        "sequence": old.ended / 1000,
        "millis": old.millis,
        "assisted": old.assisted,
        "once": matches!(old.kind, Kind::Daily | Kind::Challenge),
        // Version 1 did not note a false score, and only another person could give one.
        "disputed": old.kind == Kind::Person,
        "origin": { "device": old.device, "order": old.order },
    })
}
