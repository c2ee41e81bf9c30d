//! The one list of modes, pages and services.

use crate::backup::Backups;
use crate::career::earnings::Earnings;
use crate::modes::{
    challenge, daily, dodge, link_duel, one_device, online, party, puzzle, referee, retry, rival, season,
    solo,
};
use crate::pages;
use crate::present::coaching::COACHING;
use crate::reducer::{Coach, FirstPart, LaterPart, Migration};
use crate::rooms::RoomService;
use crate::sharing::Sharing;

/// Whatever this leads to is downloaded before the first guess can be judged.
pub static FIRST_PART: FirstPart =
    FirstPart { openers: &[solo::open, daily::open], first_game: solo::first_game };

/// The first part for someone who arrives by a circle's link, so that its daily need not wait for the later part.
pub static FIRST_PART_BY_LINK: FirstPart = FirstPart {
    openers: &[solo::open, daily::open, pages::circles::open_link],
    first_game: solo::first_game,
};

pub static LATER_PART: LaterPart = LaterPart {
    openers: &[
        challenge::open,
        dodge::open,
        link_duel::open,
        one_device::open,
        online::open,
        party::open,
        puzzle::open,
        referee::open,
        retry::open,
        rival::open,
        season::open,
        |path| pages::home::open(path, &[link_duel::unfinished, party::unfinished]),
        pages::friends::open,
        pages::more::open,
        pages::calendar::open,
        pages::circles::open,
        pages::circles::open_link,
        pages::help::open,
        pages::open::open,
        pages::records::open,
        pages::restore::open,
        pages::review::open,
        pages::rules::open,
        pages::settings::open,
    ],
    services: &[
        &Migration,
        &RoomService,
        &party::Sheets,
        &Sharing,
        &Coach,
        &puzzle::OldEarnings,
        &Earnings,
        &Backups,
    ],
    additions: &[&COACHING, &solo::ADDITIONS, &daily::ADDITIONS],
};
