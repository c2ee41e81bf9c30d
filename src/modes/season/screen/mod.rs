mod card;
mod map;
mod road;
mod stage;

pub use card::won_card;
pub use map::{MapView, StopView, map};
pub use road::journey;
pub use stage::{StageView, intro, stage};
