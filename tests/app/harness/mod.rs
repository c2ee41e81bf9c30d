//! What the tests play with.

pub mod disk;
mod page;
mod player;
mod relay;
mod tab;

pub use page::Page;
pub use player::{KINDS, device, old_export, play};
pub use tab::Tab;
