//! The pieces from which a mode or a page makes up its content, with no screen of its own.

use baseball_rules::Code;

use super::{
    Candidates, Choice, ChoiceOption, Control, Field, HistoryView, LinkTile, PictureView, ScoreView, Split,
    StandingsView, StepView, Tile,
};

#[derive(Clone, PartialEq)]
pub enum Block {
    Heading(String),
    Text(Text),
    Control(Control),
    Choice(Choice),
    Stepper(Box<Stepper>),
    Field(Field),
    /// A field, and the button that Enter in it presses.
    Form(Field, Control),
    Links(Vec<LinkTile>),
    /// A word of advice, beside the control that takes it.
    Advice(String, Control),
    Example(Example),
    Shortcuts,
    Buttons(Vec<Control>),
    Steps(Vec<StepView>),
    Candidates(Candidates),
    Split(Split),
    /// Puzzles to print, and their answers.
    Sheet(Vec<Column>, Vec<String>),
    Secret(Secret),
    Figures(Vec<Figure>),
    Chart(Vec<Bar>),
    /// Ratings, each with its label.
    Trend(Vec<(String, u8)>),
    Pairs(Vec<(String, String)>),
    Feats(Vec<Feat>),
    /// A face, a name and a line of character.
    Portrait(&'static str, &'static str, &'static str),
    History(HistoryView),
    Comparison(Vec<Column>),
    Messages(Messages),
    /// A link as a QR code, and what stands beside it.
    Invite(String, Vec<Block>),
    Qr(String),
    Picture(PictureView),
    Standings(StandingsView),
    /// The first three, each with a name and a figure.
    Podium(Vec<(String, String)>),
    /// The names of two players who are about to meet.
    Versus([String; 2]),
    /// Cards that fill a projector's screen.
    Stage(Vec<Block>),
    /// Hidden under a summary until that is pressed.
    Folded(String, Vec<Block>),
    /// Blocks that belong together, with no frame.
    Section(Vec<Block>),
    Card(Vec<Block>),
    /// A card in the scoreboard's colours.
    Scoreboard(Vec<Block>),
    /// A card that stands in for a game that has not started.
    Gate(Vec<Block>),
}

impl Block {
    pub fn text(words: impl Into<String>) -> Self {
        Text::plain(words).into()
    }

    pub fn aside(words: impl Into<String>) -> Self {
        Text::aside(words).into()
    }

    /// Why the player can go no further.
    pub fn problem(words: impl Into<String>) -> Self {
        Text { tone: Tone::Problem, ..Text::plain(words) }.id("problem").into()
    }
}

impl From<Text> for Block {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<Control> for Block {
    fn from(control: Control) -> Self {
        Self::Control(control)
    }
}

impl From<Choice> for Block {
    fn from(choice: Choice) -> Self {
        Self::Choice(choice)
    }
}

#[derive(Clone, PartialEq)]
pub struct Text {
    pub words: String,
    pub tone: Tone,
    /// Its `data-testid`.
    pub id: Option<&'static str>,
    /// Its `data-state`.
    pub state: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Aside,
    Alarm,
    /// Read aloud when it changes.
    Live,
    Problem,
    /// Large enough to read across a room.
    Display,
}

impl Text {
    pub fn plain(words: impl Into<String>) -> Self {
        Self { words: words.into(), tone: Tone::Plain, id: None, state: None }
    }

    pub fn aside(words: impl Into<String>) -> Self {
        Self { tone: Tone::Aside, ..Self::plain(words) }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }
}

/// One line: why input was refused, or else what the player most needs to know.
#[derive(Clone, Default, PartialEq)]
pub struct Messages {
    pub notice: Option<String>,
    pub call: Option<&'static str>,
    pub prompt: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct Stepper {
    pub label: &'static str,
    pub value: String,
    pub down: Control,
    pub up: Control,
    pub unlimited: ChoiceOption,
}

/// The rules, taught with one example.
#[derive(Clone, PartialEq, yew::Properties)]
pub struct Example {
    pub secret: Vec<Tile>,
    pub guess: Vec<Tile>,
    pub score: ScoreView,
    /// What the red lamp means.
    pub out: String,
}

#[derive(Clone, PartialEq)]
pub struct Secret {
    pub label: String,
    pub code: Code,
    pub id: Option<&'static str>,
}

impl Secret {
    pub fn new(label: &str, code: Code) -> Self {
        Self { label: label.into(), code, id: None }
    }
}

/// A number over its caption.
#[derive(Clone, PartialEq)]
pub struct Figure {
    pub value: String,
    pub caption: &'static str,
    pub id: Option<&'static str>,
}

impl Figure {
    pub fn new(value: impl ToString, caption: &'static str) -> Self {
        Self { value: value.to_string(), caption, id: None }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }
}

#[derive(Clone, PartialEq)]
pub struct Bar {
    pub label: String,
    /// Of the full width.
    pub percent: u64,
    pub value: u32,
    /// Perfect play's width, and its share of games in percent.
    pub perfect: Option<(u64, u64)>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Feat {
    pub name: &'static str,
    pub about: &'static str,
    pub is_earned: bool,
}

/// One of two games that stand side by side.
#[derive(Clone, PartialEq)]
pub struct Column {
    pub title: String,
    pub tag: Option<&'static str>,
    pub history: HistoryView,
}
