//! The parts that screens are made of: plain props in, messages out.

mod art;
mod blocks;
mod button;
mod choice;
mod draft_row;
mod ending_card;
mod hint_panel;
mod history_list;
mod icon;
mod input_pad;
mod lesson;
mod notes_grid;
pub mod readout;
mod score_pad;
mod status_bar;
mod teaching;
mod text_field;
mod ui;

pub use art::{Ballpark, Wordmark, drawing};
pub use blocks::{blocks, link_tile, messages};
pub use button::{Button, buttons};
pub use choice::Options;
pub use draft_row::DraftRow;
pub use ending_card::EndingCard;
pub use hint_panel::HintPanel;
pub use history_list::{HistoryList, row_line};
pub use icon::icon;
pub use input_pad::InputPad;
pub use lesson::Shortcuts;
pub use notes_grid::NotesGrid;
pub use score_pad::ScorePad;
pub use status_bar::StatusBar;
pub use ui::{Ui, use_ui};
