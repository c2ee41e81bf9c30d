//! The parts that screens are made of: props in, messages out.

mod controls;
mod draft_row;
mod history_list;
mod icon;
mod input_pad;
pub mod markup;
mod score_pad;
mod status_bar;

pub use controls::Ui;
pub use draft_row::DraftRow;
pub use history_list::{HistoryList, code_tiles, lamp, score_readout};
pub use icon::Icon;
pub use input_pad::{InputPad, PadKey, pad_key};
pub use score_pad::score_pad;
pub use status_bar::{StatusBar, status_state};
