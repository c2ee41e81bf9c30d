//! Japanese.

use super::texts::*;
use crate::store::Language;

pub static FIRST: FirstTexts = FirstTexts {
    language: Language::Japanese,
    app: app::JA,
    rules: rules::JA,
    score: score::JA,
    board: board::JA,
    turns: turns::JA,
    refusal: refusal::JA,
    ending: ending::JA,
    daily: daily::JA,
};

pub static ALL: Texts = Texts {
    first: &FIRST,
    picker: picker::JA,
    home: home::JA,
    versus: versus::JA,
    computer: computer::JA,
    dodger: dodger::JA,
    room: room::JA,
    online: online::JA,
    open: open::JA,
    party: party::JA,
    coach: coach::JA,
    reason: reason::JA,
    review: review::JA,
    referee: referee::JA,
    calendar: calendar::JA,
    challenge: challenge::JA,
    sharing: sharing::JA,
    circles: circles::JA,
    link_duel: link_duel::JA,
    puzzle: puzzle::JA,
    link: link::JA,
    records: records::JA,
    backup: backup::JA,
    progress: progress::JA,
    feat: feat::JA,
    settings: settings::JA,
    friends: friends::JA,
    more: more::JA,
    save: save::JA,
    season: season::JA,
    lesson: lesson::JA,
    class: class::JA,
    help: help::JA,
};
