//! Korean.

use super::texts::*;
use crate::store::Language;

pub static FIRST: FirstTexts = FirstTexts {
    language: Language::Korean,
    app: app::KO,
    rules: rules::KO,
    score: score::KO,
    board: board::KO,
    turns: turns::KO,
    refusal: refusal::KO,
    ending: ending::KO,
    daily: daily::KO,
};

pub static ALL: Texts = Texts {
    first: &FIRST,
    picker: picker::KO,
    home: home::KO,
    versus: versus::KO,
    computer: computer::KO,
    dodger: dodger::KO,
    room: room::KO,
    online: online::KO,
    open: open::KO,
    party: party::KO,
    coach: coach::KO,
    reason: reason::KO,
    review: review::KO,
    referee: referee::KO,
    calendar: calendar::KO,
    challenge: challenge::KO,
    sharing: sharing::KO,
    circles: circles::KO,
    link_duel: link_duel::KO,
    puzzle: puzzle::KO,
    link: link::KO,
    records: records::KO,
    backup: backup::KO,
    progress: progress::KO,
    feat: feat::KO,
    settings: settings::KO,
    friends: friends::KO,
    more: more::KO,
    save: save::KO,
    season: season::KO,
    lesson: lesson::KO,
    class: class::KO,
    help: help::KO,
};
