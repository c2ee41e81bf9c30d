//! How each opponent looks.

use baseball_solver::protocol::Opponent;

use crate::components::Character;

pub const DODGER: Character = Character { head: "faces.svg#dodger", jersey: "#8a4fe0", fur: "#f4f1e6" };

pub fn of(opponent: Opponent) -> Character {
    let (head, jersey, fur) = match opponent {
        Opponent::Goldfish => ("faces.svg#goldfish", "#1f8fd6", "#ff9440"),
        Opponent::Easy => ("faces.svg#easy", "#6a4fc2", "#b57f4c"),
        Opponent::Plodder => ("faces.svg#plodder", "#b8892d", "#7cc46a"),
        Opponent::Steady => ("faces.svg#steady", "#d5372d", "#eab873"),
        Opponent::Gambler => ("faces.svg#gambler", "#e0568a", "#fffdf6"),
        Opponent::Professor => ("faces.svg#professor", "#5b708c", "#8b6a4f"),
        Opponent::Ace => ("faces.svg#ace", "#a3170f", "#ffa630"),
    };
    Character { head, jersey, fur }
}
