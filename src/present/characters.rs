//! How each opponent looks, and what they say. `None` stands for the batter who dodges.

use baseball_rules::{Name, Score, Seat};
use baseball_solver::protocol::Opponent;

use super::{BoardConfig, EndingConfig};
use crate::career::season::Park;
use crate::components::{Character, ParkView};
use crate::reducer::{BoardScene, Task};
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

/// What a batter says to the newest pitch, or at the end. `candidates` are those that their own rows leave.
pub fn line(
    BoardScene { scene, table, .. }: &BoardScene,
    opponent: Option<Opponent>,
    candidates: Option<u32>,
) -> &'static str {
    let (says, card) = (scene.t.batter(opponent), &table.card);
    let thrown = card.placed_clues(Seat::First).filter(|&(place, _)| card.rows[place].seat == Seat::First);
    let newest = match (table.verdict(), thrown.last()) {
        (Some(_), _) if card.resigned.is_some() => return says.gave_up,
        (Some(Verdict::Won), _) => return says.beaten,
        (Some(Verdict::Lost), _) => return says.wins,
        (Some(Verdict::Draw), _) => return says.level,
        (None, None) => return says.greeting,
        (None, Some((_, newest))) => newest,
    };
    let mut earlier = card.clues(Seat::First).into_iter().take_while(|&clue| clue != newest);
    match newest.score {
        Score { strikes, .. } if usize::from(strikes) + 1 >= card.rules.length() => says.one_short,
        _ if candidates.is_some_and(|count| count <= CLOSE) => says.close,
        _ if earlier.any(|row| row.score == Score::default() && !row.allows(newest.guess)) => says.dead_digit,
        _ if table.tries(Seat::First) >= LONG_GAME => says.long,
        Score { strikes: 0, balls: 0 } => says.no_match,
        Score { strikes: 0, .. } => says.misplaced,
        _ => says.placed,
    }
}

/// The last line stands on the ending, since the park may have no room by then.
pub fn at_the_plate(scene: &BoardScene, opponent: Option<Opponent>, words: &'static str) -> BoardConfig {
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
