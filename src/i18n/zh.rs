//! Traditional Chinese, as Taiwan writes it.

use super::texts::*;
use crate::store::Language;

pub static FIRST: FirstTexts = FirstTexts {
    language: Language::Chinese,
    app: app::ZH,
    rules: rules::ZH,
    score: score::ZH,
    board: board::ZH,
    turns: turns::ZH,
    refusal: refusal::ZH,
    ending: ending::ZH,
    daily: daily::ZH,
};

pub static ALL: Texts = Texts {
    first: &FIRST,
    picker: picker::ZH,
    home: home::ZH,
    versus: versus::ZH,
    computer: computer::ZH,
    dodger: dodger::ZH,
    room: room::ZH,
    online: online::ZH,
    open: open::ZH,
    party: party::ZH,
    coach: coach::ZH,
    reason: reason::ZH,
    review: review::ZH,
    referee: referee::ZH,
    calendar: calendar::ZH,
    challenge: challenge::ZH,
    sharing: sharing::ZH,
    circles: circles::ZH,
    link_duel: link_duel::ZH,
    puzzle: puzzle::ZH,
    link: link::ZH,
    records: records::ZH,
    backup: backup::ZH,
    progress: progress::ZH,
    feat: feat::ZH,
    settings: settings::ZH,
    friends: friends::ZH,
    more: more::ZH,
    save: save::ZH,
    season: season::ZH,
    lesson: lesson::ZH,
    class: class::ZH,
    help: help::ZH,
};
