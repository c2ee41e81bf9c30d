//! English.

use super::texts::*;
use crate::store::Language;

pub static FIRST: FirstTexts = FirstTexts {
    language: Language::English,
    app: app::EN,
    rules: rules::EN,
    score: score::EN,
    board: board::EN,
    turns: turns::EN,
    refusal: refusal::EN,
    ending: ending::EN,
    daily: daily::EN,
};

pub static ALL: Texts = Texts {
    first: &FIRST,
    picker: picker::EN,
    home: home::EN,
    versus: versus::EN,
    computer: computer::EN,
    dodger: dodger::EN,
    room: room::EN,
    online: online::EN,
    open: open::EN,
    party: party::EN,
    coach: coach::EN,
    reason: reason::EN,
    review: review::EN,
    referee: referee::EN,
    calendar: calendar::EN,
    challenge: challenge::EN,
    sharing: sharing::EN,
    circles: circles::EN,
    link_duel: link_duel::EN,
    puzzle: puzzle::EN,
    link: link::EN,
    records: records::EN,
    backup: backup::EN,
    progress: progress::EN,
    feat: feat::EN,
    settings: settings::EN,
    friends: friends::EN,
    more: more::EN,
    save: save::EN,
    season: season::EN,
    lesson: lesson::EN,
    class: class::EN,
    help: help::EN,
};
