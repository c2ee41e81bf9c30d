//! Reads the links of token version 2, which had as many games as fitted, and totals for the rest.

use serde::Deserialize;

use super::wire::{WireLabel, WireSubject};
use super::{Circle, CircleLink, Finish, Fixture, Lamps, Member};
use crate::Date;
use crate::player::Id;

pub const VERSION: u8 = 2;

#[derive(Deserialize)]
struct Wire {
    id: [u8; 4],
    label: WireLabel,
    members: Vec<([u8; 3], WireLabel)>,
    /// Each with its day, and a result or none for each member.
    games: Vec<(WireSubject, u32, Vec<Option<WireFinish>>)>,
}

/// The guesses with a bit each for solved, assisted and late; a skill score; the lamps.
type WireFinish = (u32, u8, u128);
/// A count of players and the weeks' totals, which are no results, and then the aliases.
type Summary = (u16, Vec<(u32, Vec<(u8, u32)>)>, Vec<[[u8; 3]; 2]>);

pub fn read(body: &[u8]) -> Option<CircleLink> {
    let (wire, rest) = postcard::take_from_bytes::<Wire>(body).ok()?;
    let ((.., aliases), rest): (Summary, _) =
        if rest.is_empty() { Default::default() } else { postcard::take_from_bytes(rest).ok()? };
    let former_ids: Vec<[u8; 4]> = postcard::from_bytes(rest).unwrap_or_default();

    let members: Vec<_> =
        wire.members.into_iter().map(|(id, label)| Member { id: Id(id), label: label.read() }).collect();
    let game = |(subject, day, finishes): (WireSubject, u32, Vec<Option<WireFinish>>)| {
        let day = Date::from_ordinal(day)?;
        let subject = subject.checked(day)?;
        let played = members.iter().zip(finishes).filter_map(|(member, finish)| Some((member.id, finish?)));
        let results = played.map(|(id, (bits, _, lamps))| {
            Some((
                id,
                Finish { lamps: Lamps::unpacked(lamps, subject.length())?, ..Finish::from_bits(bits)? },
            ))
        });
        Some(Fixture { results: results.collect::<Option<_>>()?, subject, day })
    };
    let games: Vec<Fixture> = wire.games.into_iter().map(game).collect::<Option<_>>()?;
    let about = games.first()?.subject.clone();
    let circle = Circle {
        id: Id(wire.id),
        label: wire.label.read(),
        members,
        games,
        aliases: aliases.into_iter().map(|[old, new]| (Id(old), Id(new))).collect(),
        former_ids: former_ids.into_iter().map(Id).collect(),
    };
    Some(CircleLink { about, circle })
}
