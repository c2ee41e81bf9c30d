//! The parts that screens are made of: props and children in, messages out.

mod art;
mod board;
mod button;
mod choice;
mod comparison;
mod day;
mod draft_row;
mod ending_card;
mod field;
mod figure;
mod frame;
mod goal;
mod hint_panel;
mod history_list;
mod icon;
mod input_pad;
pub mod interruption;
mod messages;
mod moment;
mod notes_grid;
mod qr_code;
pub mod readout;
mod reasoning;
mod standings;
mod status_bar;
mod tile;
mod ui;

pub use art::{Ballpark, Character, ParkView, Pose, drawing, face_off, wordmark, wordmark_address};
pub use board::{Board, BoardView, TypingView};
pub use button::{Action, Button, Look, NewGameButton, leave_button};
pub use choice::{Choice, Toggle, TriesStepper, hard_mode_switch, switch};
pub use comparison::{ColumnView, column, comparison};
pub use day::{DayState, DayView, day};
pub use draft_row::{DraftRow, DraftView, SlotView};
pub use ending_card::{EndingCard, EndingView};
pub use field::{Form, NameField};
pub use figure::{FigureView, figures};
pub use frame::{Banners, PageFrame, Surroundings, WholeScreen, back_button, banners, home_button};
pub use goal::{ExampleView, GoalView, example, goal, shortcuts};
pub use hint_panel::HintPanel;
pub use history_list::{HistoryList, HistoryView, RowLayout, RowView, row_line};
pub use icon::{Icon, icon};
pub use input_pad::{InputPad, PadKey, PadView, TaskKey, submit_key};
pub use messages::{
    Advice, MessagesView, awaited, awaited_button, daily_countdown, messages, problem, showdown_advice,
};
pub use moment::Moment;
pub use notes_grid::{NotesGrid, NotesView};
pub use qr_code::{QrCode, ShowQr};
pub use readout::{DigitView, ScoreView, SecretView};
pub use reasoning::{SplitView, StepView, numbers, split, steps};
pub use standings::{StandingView, Standings, StandingsView};
pub use status_bar::{GameState, SideView, StatusBar, StatusView};
pub use tile::{TileView, tile, tile_list};
pub use ui::{Control, Ui, Wiring, use_texts, use_ui};
