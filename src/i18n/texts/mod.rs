//! One file for each feature: the texts that it needs, and then those texts in each language.

pub mod app;
pub mod backup;
pub mod board;
pub mod calendar;
pub mod challenge;
pub mod circles;
pub mod class;
pub mod coach;
pub mod computer;
pub mod daily;
pub mod dodger;
pub mod ending;
pub mod feat;
pub mod friends;
pub mod help;
pub mod home;
pub mod lesson;
pub mod link;
pub mod link_duel;
pub mod more;
pub mod online;
pub mod open;
pub mod party;
pub mod picker;
pub mod progress;
pub mod puzzle;
pub mod reason;
pub mod records;
pub mod referee;
pub mod refusal;
pub mod review;
pub mod room;
pub mod rules;
pub mod save;
pub mod score;
pub mod season;
pub mod settings;
pub mod sharing;
pub mod turns;
pub mod versus;

use std::{ops::Deref, ptr};

use super::Template;
use crate::store::Language;

type Text = &'static str;

/// What solo and the daily say. It is downloaded before the first guess, in one language.
pub struct FirstTexts {
    pub language: Language,
    pub app: app::AppTexts,
    pub rules: rules::RulesTexts,
    pub score: score::ScoreTexts,
    pub board: board::BoardTexts,
    pub turns: turns::TurnsTexts,
    pub refusal: refusal::RefusalTexts,
    pub ending: ending::EndingTexts,
    pub daily: daily::DailyTexts,
}

/// Everything that the game says.
pub struct Texts {
    pub first: &'static FirstTexts,
    pub picker: picker::PickerTexts,
    pub home: home::HomeTexts,
    pub versus: versus::VersusTexts,
    pub computer: computer::ComputerTexts,
    pub dodger: dodger::DodgerTexts,
    pub room: room::RoomTexts,
    pub online: online::OnlineTexts,
    pub open: open::OpenTexts,
    pub party: party::PartyTexts,
    pub coach: coach::CoachTexts,
    pub reason: reason::ReasonTexts,
    pub review: review::ReviewTexts,
    pub referee: referee::RefereeTexts,
    pub calendar: calendar::CalendarTexts,
    pub challenge: challenge::ChallengeTexts,
    pub sharing: sharing::SharingTexts,
    pub circles: circles::CirclesTexts,
    pub link_duel: link_duel::LinkDuelTexts,
    pub puzzle: puzzle::PuzzleTexts,
    pub link: link::LinkTexts,
    pub records: records::RecordsTexts,
    pub backup: backup::BackupTexts,
    pub progress: progress::ProgressTexts,
    pub feat: feat::FeatTexts,
    pub settings: settings::SettingsTexts,
    pub friends: friends::FriendsTexts,
    pub more: more::MoreTexts,
    pub save: save::SaveTexts,
    pub season: season::SeasonTexts,
    pub lesson: lesson::LessonTexts,
    pub class: class::ClassTexts,
    pub help: help::HelpTexts,
}

impl Deref for Texts {
    type Target = FirstTexts;

    fn deref(&self) -> &FirstTexts {
        self.first
    }
}

// Each language has one static of each type.
impl PartialEq for FirstTexts {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl PartialEq for Texts {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}
