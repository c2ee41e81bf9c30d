//! The batter, who answers each pitch and the ending.

use baseball_rules::Score;

use super::BoardConfig;
use super::commentary::own_row;
use crate::components::{ParkView, Pose};
use crate::reducer::BoardScene;
use crate::store::Verdict;

pub fn view(scene: &BoardScene, config: &BoardConfig) -> ParkView {
    let table = scene.table;
    let pose = match (table.verdict(), own_row(scene).map(|(_, row)| row.score)) {
        _ if config.is_plate_empty => Pose::Away,
        (Some(Verdict::Won), _) => Pose::StruckOut,
        // On a shared device, both players are pitchers.
        (Some(Verdict::Lost), _) if table.is_shared => Pose::StruckOut,
        (Some(_), _) => Pose::Cheering,
        (None, None) => Pose::Ready,
        (None, Some(Score { strikes: 0, balls: 0 })) => Pose::Hitting,
        (None, Some(Score { strikes: 0, .. })) => Pose::Leaning,
        (None, Some(_)) => Pose::Swinging,
    };
    let is_fresh =
        |&(place, _): &(usize, _)| scene.screen.first_fresh_row.is_some_and(|first| first <= place);
    ParkView {
        pose,
        pitch: own_row(scene).filter(is_fresh).map(|(place, _)| place + 1),
        batter: config.batter.unwrap_or_default(),
        scenery: config.scenery,
        speech: config.speech,
        has_fireworks: scene.screen.is_celebrating
            && config.ending.is_win.unwrap_or(table.verdict() == Some(Verdict::Won)),
    }
}
