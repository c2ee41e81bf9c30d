//! How each opponent looks, and what they say. `None` stands for the batter who dodges.

use baseball_rules::{Name, Score, Seat};
use baseball_solver::protocol::Opponent;

use super::{BoardConfig, EndingConfig};
use crate::career::season::Park;
use crate::components::{Character, ParkView};
use crate::i18n::Texts;
use crate::reducer::{BoardScene, Table, Task};
use crate::store::{Board, Verdict};

/// With so few numbers left, a game is nearly over.
pub const CLOSE: u32 = 5;
const LONG_GAME: usize = 7;

pub fn of(opponent: impl Into<Option<Opponent>>) -> Character {
    macro_rules! drawn {
        ($name:literal, $jersey:literal, $fur:literal, $scale:literal, $rotate:literal) => {
            Character {
                head: concat!("faces.svg#", $name),
                back: Some(concat!("faces.svg#", $name, "-back")),
                jersey: $jersey,
                fur: $fur,
                stance: ($scale, $rotate),
            }
        };
    }
    match opponent.into() {
        Some(Opponent::Goldfish) => drawn!("goldfish", "#1f8fd6", "#ff9440", "0.9", "-5deg"),
        Some(Opponent::Easy) => drawn!("easy", "#6a4fc2", "#b57f4c", "1.15 1", "9deg"),
        Some(Opponent::Plodder) => drawn!("plodder", "#b8892d", "#7cc46a", "1.15 0.88", "0deg"),
        Some(Opponent::Steady) => drawn!("steady", "#d5372d", "#eab873", "1", "0deg"),
        Some(Opponent::Gambler) => drawn!("gambler", "#e0568a", "#fffdf6", "0.88 0.97", "5deg"),
        Some(Opponent::Professor) => drawn!("professor", "#5b708c", "#8b6a4f", "1.05 0.95", "-2deg"),
        Some(Opponent::Ace) => drawn!("ace", "#a3170f", "#ffa630", "1.12 1.05", "-7deg"),
        None => drawn!("dodger", "#8a4fe0", "#f4f1e6", "0.85 1.02", "-10deg"),
    }
}

/// The faces of two people, which follow from their names, and are never the same.
pub fn of_people(names: &[Name; 2]) -> [Character; 2] {
    let count = Opponent::ALL.len() + 1;
    let [first, second] = names.each_ref().map(|name| (Board::seed(name.as_str()) % count as u64) as usize);
    [first, if second == first { (first + 1) % count } else { second }]
        .map(|place| of(Opponent::ALL.get(place).copied()))
}

/// What a batter's line answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Greeting,
    /// These four are the score of the player's newest pitch.
    NoMatch,
    Misplaced,
    Placed,
    OneShort,
    /// It had a digit of a row that matched nothing.
    DeadDigit,
    Close,
    Long,
    Beaten,
    Wins,
    /// A draw, or the dodging batter caught in more than the fewest pitches.
    Level,
    GaveUp,
}

impl Line {
    pub fn said_by(self, t: &Texts, opponent: Option<Opponent>) -> &'static str {
        let batter = t.batter(opponent);
        match self {
            Self::Greeting => batter.greeting,
            Self::NoMatch => batter.no_match,
            Self::Misplaced => batter.misplaced,
            Self::Placed => batter.placed,
            Self::OneShort => batter.one_short,
            Self::DeadDigit => batter.dead_digit,
            Self::Close => batter.close,
            Self::Long => batter.long,
            Self::Beaten => batter.beaten,
            Self::Wins => batter.wins,
            Self::Level => batter.level,
            Self::GaveUp => batter.gave_up,
        }
    }
}

/// `candidates` are those that the batter's own rows leave.
pub fn line(table: &Table, candidates: Option<u32>) -> Line {
    let clues = table.card.clues(Seat::First);
    let thrown =
        table.card.placed_clues(Seat::First).filter(|&(place, _)| table.card.rows[place].seat == Seat::First);
    let newest = thrown.last().map(|(_, clue)| clue);
    match (table.verdict(), newest) {
        (Some(_), _) if table.card.resigned.is_some() => Line::GaveUp,
        (Some(Verdict::Won), _) => Line::Beaten,
        (Some(Verdict::Lost), _) => Line::Wins,
        (Some(Verdict::Draw), _) => Line::Level,
        (None, None) => Line::Greeting,
        (None, Some(newest)) => {
            let misses = clues
                .iter()
                .take_while(|&&clue| clue != newest)
                .filter(|clue| clue.score == Score::default());
            let has_dead_digit =
                misses.into_iter().any(|miss| Score::judge(newest.guess, miss.guess) != miss.score);
            match newest.score {
                Score { strikes, .. } if usize::from(strikes) + 1 >= table.card.rules.length() => {
                    Line::OneShort
                }
                _ if candidates.is_some_and(|count| count <= CLOSE) => Line::Close,
                _ if has_dead_digit => Line::DeadDigit,
                _ if table.tries(Seat::First) >= LONG_GAME => Line::Long,
                Score { strikes: 0, balls: 0 } => Line::NoMatch,
                Score { strikes: 0, .. } => Line::Misplaced,
                _ => Line::Placed,
            }
        }
    }
}

/// The last line stands on the ending, since the park may have no room by then.
pub fn at_the_plate(scene: &BoardScene, opponent: Option<Opponent>, line: Line) -> BoardConfig {
    let words = line.said_by(scene.t, opponent);
    BoardConfig {
        batter: Some(of(opponent)),
        speech: (scene.table.task != Task::Over).then_some(words),
        ending: EndingConfig { quote: Some(words), ..EndingConfig::default() },
        ..BoardConfig::default()
    }
}

/// A park of the season, with its batter.
pub fn park_view(park: Park) -> ParkView {
    ParkView { batter: of(park.plan().opponent), scenery: Some(park.plan().scenery), ..ParkView::default() }
}
