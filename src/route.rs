//! The address after `#/`. Released routes must keep working.

use std::{fmt, str::FromStr};

use baseball_rules::{
    Date, Preset, Rules, Seat,
    challenge::Challenge,
    daily,
    link::{LinkError, MAX_TOKEN_CHARS},
    serde_as_text,
};

/// Room for the longest token with every character percent-encoded.
const MAX_FRAGMENT_BYTES: usize = 4 * MAX_TOKEN_CHARS;

/// A way to play that takes any rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    Race,
    Duel,
    OnlineRace,
    OnlineDuel,
    RivalRace,
    RivalDuel,
    Referee,
    /// Choosing a secret to send as a challenge.
    Compose,
}

impl Mode {
    const PATHS: [(Self, &str); 9] = [
        (Self::Solo, "solo"),
        (Self::Race, "race"),
        (Self::Duel, "duel"),
        (Self::OnlineRace, "online/race"),
        (Self::OnlineDuel, "online/duel"),
        (Self::RivalRace, "rival/race"),
        (Self::RivalDuel, "rival/duel"),
        (Self::Referee, "referee"),
        (Self::Compose, "compose"),
    ];

    fn from_path(path: &str) -> Option<Self> {
        Self::PATHS.iter().find(|(_, known)| *known == path).map(|&(mode, _)| mode)
    }

    fn path(self) -> &'static str {
        Self::PATHS[self as usize].1
    }

    pub fn default_route(self) -> Route {
        let preset = match self {
            Self::Solo | Self::RivalRace | Self::Referee => Preset::Rookie,
            Self::Race | Self::OnlineRace => Preset::Showdown,
            Self::Duel | Self::OnlineDuel | Self::RivalDuel | Self::Compose => Preset::Classic,
        };
        Route::Play(self, preset.rules())
    }

    pub fn is_race(self) -> bool {
        matches!(self, Self::Race | Self::OnlineRace | Self::RivalRace)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// Stands for the last board played.
    Home,
    Play(Mode, Rules),
    /// With no date it stands for today's.
    Daily(Rules, Option<Date>),
    Challenge(Box<Challenge>),
    /// An invite's token, which only the room can read.
    Join(String),
    /// A finished game, played on from one of its rows.
    Retry,
    /// A game's id, and whose guesses to grade.
    Review(String, Seat),
    Picker(Mode),
    Page(Page),
    Broken(RouteError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    Calendar,
    Stats,
    Settings,
    Help,
}

impl Page {
    const PATHS: [(Self, &str); 5] = [
        (Self::Menu, "menu"),
        (Self::Calendar, "calendar"),
        (Self::Stats, "stats"),
        (Self::Settings, "settings"),
        (Self::Help, "help"),
    ];
}

/// Why an address opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteError {
    Unknown,
    Rules,
    NoSuchDaily,
    FutureDay,
    Link(LinkError),
}

impl Route {
    /// Reads `location.hash`, as a messenger may have left it: percent-encoded, or with a query or the rest
    /// of a sentence stuck to its end.
    pub fn from_fragment(fragment: &str) -> Self {
        if fragment.len() > MAX_FRAGMENT_BYTES {
            return Self::Broken(RouteError::Link(LinkError::TooLong));
        }
        let decoded = percent_decode(&percent_decode(fragment.as_bytes()));
        let path = decoded.iter().skip_while(|byte| b"#/".contains(byte));
        let path = path.take_while(|byte| byte.is_ascii_alphanumeric() || b"/.-".contains(byte));
        let path: String = path.map(|&byte| char::from(byte)).collect();
        path.trim_end_matches(['/', '.', '-']).parse().unwrap_or_else(Self::Broken)
    }

    pub fn href(&self) -> String {
        format!("#/{self}")
    }

    /// Names the board that this route plays on, if it has one.
    pub fn board_name(&self) -> Option<String> {
        match self {
            Self::Challenge(challenge) => challenge.reply.is_none().then(|| format!("c/{}", challenge.id())),
            Self::Play(..) | Self::Daily(_, Some(_)) | Self::Join(_) | Self::Retry => Some(self.to_string()),
            _ => None,
        }
    }

    /// The id of the only game that a daily or a challenge ever has.
    pub fn fixed_game_id(&self) -> Option<String> {
        match self {
            Self::Daily(rules, Some(date)) => Some(format!("daily-{rules}-{date}")),
            Self::Challenge(challenge) => Some(format!("challenge-{}", challenge.id())),
            _ => None,
        }
    }

    pub fn mode(&self) -> Option<Mode> {
        if let Self::Play(mode, _) = self { Some(*mode) } else { None }
    }

    pub fn is_referee(&self) -> bool {
        self.mode() == Some(Mode::Referee)
    }

    pub fn is_online(&self) -> bool {
        matches!(self, Self::Join(_) | Self::Play(Mode::OnlineRace | Mode::OnlineDuel, _))
    }

    pub fn is_one_device(&self) -> bool {
        matches!(self, Self::Play(Mode::Race | Mode::Duel, _))
    }

    pub fn is_rival(&self) -> bool {
        matches!(self, Self::Play(Mode::RivalRace | Mode::RivalDuel, _))
    }
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(path: &str) -> Result<Self, RouteError> {
        let (head, rest) = path.split_once('/').unwrap_or((path, ""));
        let (second, third) = rest.split_once('/').unwrap_or((rest, ""));
        let token = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        if let Some(&(page, _)) = Page::PATHS.iter().find(|(_, known)| *known == path) {
            return Ok(Self::Page(page));
        }
        if let Some(mode) = Mode::from_path(path) {
            return Ok(mode.default_route());
        }
        match head {
            "" => Ok(Self::Home),
            "retry" => Ok(Self::Retry),
            "c" => Ok(Self::Challenge(Box::new(Challenge::from_token(token).map_err(RouteError::Link)?))),
            "join" => Ok(Self::Join(token.to_owned())),
            "review" => {
                Ok(Self::Review(second.to_owned(), if third == "1" { Seat::Second } else { Seat::First }))
            }
            "rules" => Mode::from_path(rest).map(Self::Picker).ok_or(RouteError::Unknown),
            "daily" => {
                let rules =
                    if second.is_empty() { Some(Preset::Classic.rules()) } else { second.parse().ok() };
                let rules = rules.filter(|&rules| daily::exists_for(rules)).ok_or(RouteError::NoSuchDaily)?;
                let date = (!third.is_empty()).then(|| third.parse()).transpose();
                Ok(Self::Daily(rules, date.map_err(|_| RouteError::NoSuchDaily)?))
            }
            _ => {
                let (mode, rules) = path.rsplit_once('/').ok_or(RouteError::Unknown)?;
                let mode = Mode::from_path(mode).ok_or(RouteError::Unknown)?;
                Ok(Self::Play(mode, rules.parse().map_err(|_| RouteError::Rules)?))
            }
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Home | Self::Broken(_) => Ok(()),
            Self::Play(mode, rules) => write!(f, "{}/{rules}", mode.path()),
            Self::Daily(rules, None) => write!(f, "daily/{rules}"),
            Self::Daily(rules, Some(date)) => write!(f, "daily/{rules}/{date}"),
            Self::Challenge(challenge) => write!(f, "c/{}", challenge.to_token()),
            Self::Join(token) => write!(f, "join/{token}"),
            Self::Retry => f.write_str("retry"),
            Self::Review(id, seat) => write!(f, "review/{id}/{}", u8::from(*seat)),
            Self::Picker(mode) => write!(f, "rules/{}", mode.path()),
            Self::Page(page) => f.write_str(Page::PATHS[*page as usize].1),
        }
    }
}

serde_as_text!(Route);

fn percent_decode(mut bytes: &[u8]) -> Vec<u8> {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    let mut decoded = Vec::new();
    while let [first, rest @ ..] = bytes {
        let (byte, rest) = match (first, rest) {
            (b'%', [high, low, after @ ..]) if let (Some(high), Some(low)) = (hex(*high), hex(*low)) => {
                ((high * 16 + low) as u8, after)
            }
            _ => (*first, rest),
        };
        decoded.push(byte);
        bytes = rest;
    }
    decoded
}
