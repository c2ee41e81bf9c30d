//! What the players of a party are called, on every screen and on its sheet.

use crate::i18n::Texts;

/// A drawn name is a picture and a number, so that it is the same in every language.
const MASCOTS: [char; 20] = [
    '🦊', '🐼', '🐯', '🐰', '🐸', '🐧', '🐨', '🦁', '🐙', '🐳', '🦉', '🐢', '🐝', '🦄', '🐶', '🐱', '🐬',
    '🦋', '🐻', '🦖',
];

pub fn shown(t: &Texts, are_drawn: bool, jersey: u16, typed: &str) -> String {
    match typed {
        _ if are_drawn => format!("{jersey} {}", MASCOTS[usize::from(jersey) % MASCOTS.len()]),
        "" => t.versus_player(jersey),
        typed => typed.into(),
    }
}

/// Only namesakes show their jerseys, which could be taken for ranks. `all` has this player's name too.
pub fn jersey_of_namesake(name: &str, jersey: u16, all: impl Iterator<Item = String>) -> Option<String> {
    (all.filter(|other| other == name).count() > 1).then(|| format!("#{jersey}"))
}
