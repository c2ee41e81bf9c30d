//! What one link carries of a circle. `docs/formats.md` gives the format, and what is dropped to keep it short.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Circle, Finish, Fixture, Lamps, Member, Pennant, Subject, Total};
use crate::link::{self, LinkError};
use crate::player::{Id, Label, PlayerId};
use crate::{Date, Name, challenge, daily};

const VERSION: u8 = 2;
/// A whole link stays under the first length up to this many players, and under the second beyond.
const FEW_PLAYERS: usize = 5;
const LINK_CHARS: [usize; 2] = [900, 1200];
const MAX_ALIASES: usize = 10;
/// Names are cut to each of these lengths in turn.
const NAME_CHARS: [usize; 3] = [8, 6, 4];

#[derive(Clone, Debug, PartialEq)]
pub struct CircleLink {
    /// What the link opens. It is the first of the circle's games.
    pub about: Subject,
    pub circle: Circle,
}

impl CircleLink {
    /// As much of a circle as fits a link that has `address_chars` before its token. The sender's result always does.
    pub fn write(circle: &Circle, about: Subject, sender: PlayerId, address_chars: usize) -> Option<Self> {
        let game = circle.game(&about)?;
        let brief = |other: &Fixture| {
            let mut other = other.clone();
            other
                .results
                .iter_mut()
                .for_each(|(_, finish)| (finish.skill, finish.lamps) = (None, Lamps::default()));
            other
        };
        let week =
            about.date().into_iter().flat_map(|date| circle.week_of(date)).filter(|&other| other != game);
        let games = [game.clone()].into_iter().chain(week.map(brief)).collect();
        // A challenge's own games can fill the shorter link by themselves.
        let is_few = game.results.len() <= FEW_PLAYERS && !matches!(about, Subject::Challenge(_));
        let room = LINK_CHARS[usize::from(!is_few)].saturating_sub(address_chars);

        let days = about.date().into_iter().flat_map(|date| [Some(date), date.week_before()]).flatten();
        let pennants =
            days.map(|day| circle.pennant(day)).filter(|pennant| !pennant.totals.is_empty()).collect();
        let aliases = circle
            .aliases
            .iter()
            .filter(|(_, new)| game.result_of(*new).is_some())
            .take(MAX_ALIASES)
            .copied()
            .collect();
        let mut written = Self { about, circle: Circle { games, pennants, aliases, ..circle.clone() } };
        written.circle.forget_the_absent();
        while link::token_chars(written.to_bytes().len()) >= room && written.shorten(sender, is_few) {}
        Some(written)
    }

    /// Drops the next thing that can be spared, if there is one.
    fn shorten(&mut self, sender: PlayerId, keeps_everyone: bool) -> bool {
        let Circle { games, members, pennants, .. } = &mut self.circle;
        let longest =
            members.iter().map(|member| member.label.name.as_str().chars().count()).max().unwrap_or(0);
        if games.len() > 1 {
            games.pop();
        } else if let Some(chars) = NAME_CHARS.into_iter().find(|&chars| chars < longest) {
            for Member { label, .. } in members {
                label.name = Name::new(&label.name.as_str().chars().take(chars).collect::<String>());
            }
        } else if let Some((_, finish)) =
            games[0].results.iter_mut().rfind(|(_, one)| one.lamps != Lamps::default())
        {
            finish.lamps = Lamps::default();
        } else if !pennants.is_empty() {
            pennants.pop();
        } else if let Some(worst) =
            games[0].results.iter().rposition(|(id, _)| *id != sender && !keeps_everyone)
        {
            games[0].players = games[0].players.max(games[0].results.len());
            games[0].results.remove(worst);
        } else {
            return false;
        }
        self.circle.forget_the_absent();
        true
    }

    pub fn to_token(&self) -> String {
        link::pack(VERSION, &self.to_bytes())
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        let body = link::unpack(VERSION, token)?;
        let read = || {
            let (wire, rest) = postcard::take_from_bytes::<Wire>(&body).ok()?;
            let (summary, rest) =
                if rest.is_empty() { Default::default() } else { postcard::take_from_bytes(rest).ok()? };
            wire.checked(summary, postcard::from_bytes(rest).unwrap_or_default())
        };
        read().ok_or(LinkError::Damaged)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let Circle { id, label, members, games, pennants, aliases, former_ids } = &self.circle;
        let game = |(place, game): (usize, &Fixture)| {
            let subject = if place == 0 { &self.about } else { &game.subject };
            let finish =
                |member: &Member| game.result_of(member.id).map(|one| WireFinish::of(one, subject.length()));
            (WireSubject::of(subject), game.day.ordinal(), members.iter().map(finish).collect())
        };
        let wire = Wire {
            id: id.0,
            label: WireLabel::of(label),
            members: members.iter().map(|member| (member.id.0, WireLabel::of(&member.label))).collect(),
            games: games.iter().enumerate().map(game).collect(),
        };
        let totals = |pennant: &Pennant| {
            let of = |member: &Member| pennant.totals.iter().find(|total| total.player == member.id);
            (
                pennant.week,
                members
                    .iter()
                    .map(|member| of(member).map_or((0, 0), |total| (total.games, total.points)))
                    .collect(),
            )
        };
        let summary = Summary {
            players: games[0].players as u16,
            pennants: pennants.iter().map(totals).collect(),
            aliases: aliases.iter().map(|(old, new)| [old.0, new.0]).collect(),
        };
        let former_ids: Vec<[u8; 4]> = former_ids.iter().take(MAX_ALIASES).map(|id| id.0).collect();
        postcard::to_allocvec(&(wire, summary, former_ids)).unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
struct Wire {
    id: [u8; 4],
    label: WireLabel,
    members: Vec<([u8; 3], WireLabel)>,
    /// Each with its day, and a result or none for each member.
    games: Vec<(WireSubject, u32, Vec<Option<WireFinish>>)>,
}

/// What the games leave out. It follows them, and the first links had none.
#[derive(Default, Serialize, Deserialize)]
struct Summary {
    /// Of the first game.
    players: u16,
    /// Each with its week, and the games and points of each member.
    pennants: Vec<(u32, Vec<(u8, u32)>)>,
    aliases: Vec<[[u8; 3]; 2]>,
}

impl Wire {
    fn checked(self, summary: Summary, former_ids: Vec<[u8; 4]>) -> Option<CircleLink> {
        let members: Vec<_> =
            self.members.into_iter().map(|(id, label)| Member { id: Id(id), label: label.read() }).collect();
        let mut games = Vec::new();
        for (subject, day, finishes) in self.games {
            let day = Date::from_ordinal(day)?;
            let subject = subject.checked(day)?;
            let played =
                members.iter().zip(finishes).filter_map(|(member, finish)| Some((member.id, finish?)));
            let results = played
                .map(|(id, finish)| Some((id, finish.checked(subject.length())?)))
                .collect::<Option<_>>()?;
            let players = if games.is_empty() { summary.players.into() } else { 0 };
            games.push(Fixture { subject, day, results, players });
        }
        let pennant = |(week, totals): (u32, Vec<(u8, u32)>)| {
            let total = |(member, (games, points)): (&Member, _)| Total { player: member.id, points, games };
            let mut totals: Vec<Total> =
                members.iter().zip(totals).map(total).filter(|total| total.games > 0).collect();
            totals.sort_by_key(|total| Reverse(total.points));
            Pennant { week, totals }
        };
        let pennants = summary.pennants.into_iter().map(pennant).collect();
        let aliases = summary.aliases.into_iter().map(|[old, new]| (Id(old), Id(new))).collect();
        let about = games.first()?.subject.clone();
        Some(CircleLink {
            about,
            circle: Circle {
                id: Id(self.id),
                label: self.label.read(),
                members,
                games,
                pennants,
                aliases,
                former_ids: former_ids.into_iter().map(Id).collect(),
            },
        })
    }
}

#[derive(Serialize, Deserialize)]
enum WireSubject {
    /// Its place in [`daily::PRESETS`].
    Daily(u8),
    Puzzle(u8, u64),
    Challenge(challenge::Wire),
}

impl WireSubject {
    fn of(subject: &Subject) -> Self {
        match subject {
            Subject::Daily(rules, _) => Self::Daily(
                daily::PRESETS.iter().position(|preset| preset.rules() == *rules).unwrap_or(0) as u8,
            ),
            Subject::Puzzle(grade, number) => Self::Puzzle(*grade, *number),
            Subject::Challenge(challenge) => Self::Challenge(challenge::Wire::of(challenge)),
        }
    }

    fn checked(self, day: Date) -> Option<Subject> {
        Some(match self {
            Self::Daily(preset) => Subject::Daily(daily::PRESETS.get(usize::from(preset))?.rules(), day),
            Self::Puzzle(grade, number) => Subject::Puzzle(grade, number),
            Self::Challenge(wire) => Subject::Challenge(Box::new(wire.checked()?)),
        })
    }
}

/// A revision and a name, in whichever encoding is shorter: Hangul takes two bytes in UTF-16, and three in UTF-8.
#[derive(Serialize, Deserialize)]
enum WireLabel {
    Utf8(u32, String),
    Utf16(u32, Vec<[u8; 2]>),
}

impl WireLabel {
    fn of(Label { revision, name }: &Label) -> Self {
        let units: Vec<_> = name.as_str().encode_utf16().map(u16::to_le_bytes).collect();
        if 2 * units.len() < name.as_str().len() {
            Self::Utf16(*revision, units)
        } else {
            Self::Utf8(*revision, name.to_string())
        }
    }

    fn read(self) -> Label {
        let (revision, text) = match self {
            Self::Utf8(revision, text) => (revision, text),
            Self::Utf16(revision, units) => (
                revision,
                String::from_utf16_lossy(&units.into_iter().map(u16::from_le_bytes).collect::<Vec<_>>()),
            ),
        };
        Label { revision, name: Name::new(&text) }
    }
}

#[derive(Serialize, Deserialize)]
struct WireFinish {
    /// The guesses, and then a bit each for solved, assisted and late.
    result: u32,
    /// Over 100 where there is none.
    skill: u8,
    lamps: u128,
}

impl WireFinish {
    fn of(finish: &Finish, length: usize) -> Self {
        let flags = [finish.solved, finish.assisted, finish.late];
        Self {
            result: flags.into_iter().fold(finish.guesses.into(), |bits, flag| bits << 1 | u32::from(flag)),
            skill: finish.skill.unwrap_or(u8::MAX),
            lamps: finish.lamps.packed(length),
        }
    }

    fn checked(self, length: usize) -> Option<Finish> {
        let [solved, assisted, late] = [4, 2, 1].map(|bit| self.result & bit != 0);
        let guesses = u16::try_from(self.result >> 3).ok().filter(|&guesses| guesses >= solved.into())?;
        let skill = Some(self.skill).filter(|&skill| skill <= 100);
        Some(Finish { guesses, solved, assisted, late, skill, lamps: Lamps::unpacked(self.lamps, length)? })
    }
}
