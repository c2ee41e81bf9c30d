//! A circle's link: the game that it opens with everyone's result at it, and for a daily everyone's two weeks.

use serde::{Deserialize, Serialize};

use super::wire::{WireSubject, seconds_into, time_at};
use super::{Circle, Finish, Fixture, Fortnight, Lamps, Member, Subject, first_link};
use crate::Date;
use crate::link::{self, LinkError};

const VERSION: u8 = 8;
/// Two chats that each filled up can meet with more than [`super::MOST_MEMBERS`], and this has room for sixty.
const MAX_TOKEN_CHARS: usize = 4_000;
/// With more players than this, a table has no room to show each one's rows.
const MOST_WITH_LAMPS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct CircleLink {
    /// What the link opens.
    pub about: Subject,
    pub circle: Circle,
}

#[derive(Serialize, Deserialize)]
struct Wire {
    fortnight: Fortnight,
    about: WireSubject,
    day: u32,
    /// For each member who has played it: [`Finish::bits`], when it ended, and the lamps.
    results: Vec<Option<(u32, Option<i64>, u128)>>,
}

impl CircleLink {
    /// `None` if the circle has no such game, or is too large for a link. No result is ever left out.
    pub fn token(circle: &Circle, about: &Subject, today: Date) -> Option<String> {
        let game = circle.game(about)?;
        let today = today.max(about.date().unwrap_or(today));
        // A puzzle or a challenge may be passed on to strangers.
        let mut sent = if about.date().is_some() { circle.present(today) } else { Circle::new(circle.id) };
        sent.merge_all(circle.clone().keeping(|other| other == game));
        let result = |member: &Member| {
            let finish = game.result_of(member.id)?;
            let lamps =
                if game.results.len() <= MOST_WITH_LAMPS { finish.lamps.clone() } else { Lamps::default() };
            Some((
                finish.bits(),
                finish.ended.map(|ended| seconds_into(game.day, ended)),
                lamps.packed(about.length()),
            ))
        };
        let wire = Wire {
            fortnight: Fortnight::of(&sent, today),
            about: WireSubject::of(about),
            day: game.day.ordinal(),
            results: sent.members.iter().map(result).collect(),
        };
        let body = postcard::to_allocvec(&wire).ok()?;
        (link::token_chars(body.len()) <= MAX_TOKEN_CHARS).then(|| link::pack(VERSION, &body))
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        let link = match link::unpack_up_to(MAX_TOKEN_CHARS, VERSION, token) {
            Err(LinkError::OtherVersion) => first_link::read(&link::unpack(first_link::VERSION, token)?),
            body => Self::read(&body?),
        };
        link.ok_or(LinkError::Damaged)
    }

    fn read(body: &[u8]) -> Option<Self> {
        let wire: Wire = postcard::from_bytes(body).ok()?;
        let (mut circle, day) = (wire.fortnight.read()?, Date::from_ordinal(wire.day)?);
        let about = wire.about.checked(day)?;
        let played =
            circle.members.iter().zip(wire.results).filter_map(|(member, result)| Some((member.id, result?)));
        let results = played.map(|(id, (bits, ended, lamps))| {
            let (ended, lamps) =
                (ended.and_then(|seconds| time_at(day, seconds)), Lamps::unpacked(lamps, about.length())?);
            Some((id, Finish { ended, lamps, ..Finish::from_bits(bits)? }))
        });
        let game = Fixture { subject: about.clone(), day, results: results.collect::<Option<_>>()? };
        circle.games.push(game);
        Some(Self { about, circle })
    }
}
