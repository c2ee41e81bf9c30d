//! The parts that screens are made of: props in, messages out.

mod controls;
mod draft_row;
mod history_list;
mod history_row;
mod icon;
mod input_pad;
pub mod markup;
mod readout;
mod score_pad;
mod status_bar;

pub use controls::Ui;
pub use draft_row::DraftRow;
pub use history_list::HistoryList;
pub use icon::Icon;
pub use input_pad::{InputPad, PadKey, pad_key};
pub use readout::{code_tiles, lamp, marked_tiles, score_readout};
pub use score_pad::score_pad;
pub use status_bar::{StatusBar, status_state};
