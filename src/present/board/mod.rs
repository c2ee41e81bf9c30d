//! The standard board, which each mode then dresses.

mod ending;
mod hint;
mod prompt;
mod typing;

use baseball_rules::{Format, Seat};

use super::{BoardScene, Scene, parts};
use crate::{
    message::{Key, Msg},
    modes::{Address, OpenBoard},
    reducer::Model,
    route::{Page, Route},
    store::Notes,
    table::{Table, Task},
    view::{
        BoardView, Confirmation, Control, GameState, HistoryView, Icon, Look, Panel, RowLayout, SideView,
        StatusView, Title,
    },
};

pub fn view(model: &Model, scene: &Scene, open: &OpenBoard, table: &Table) -> BoardView {
    let (scene, address) = (&BoardScene { scene, board: &open.board, table }, open.play.address());
    let mut view = BoardView {
        title: title(scene, &address),
        tools: tools(scene),
        status: status(scene),
        history: history(scene),
        intro: vec![parts::lesson(scene, table.card.rules)],
        cover: Vec::new(),
        hint: hint::view(model, scene),
        offers: Vec::new(),
        notice: None,
        alert: prompt::alert(model, scene),
        prompt: prompt::next_step(scene),
        panel: Panel::Typing(Box::new(typing::view(scene))),
        ending: (table.task == Task::Over).then(|| ending::view(scene, &address)),
        announced_rows: 1,
        announcements: Vec::new(),
    };
    view.history.point_at(hint::cited_rows(model, table));
    open.play.dress(scene, &mut view);
    view.announcements = announcements(scene, &view);
    if let Some(panel) = interruption(scene) {
        view = BoardView {
            panel,
            ending: None,
            hint: None,
            offers: Vec::new(),
            alert: None,
            prompt: None,
            ..view
        };
    }
    let messages = scene.messages(view.alert.take().or(view.prompt.take()));
    BoardView { notice: messages.notice, prompt: messages.prompt, ..view }
}

fn title(scene: &BoardScene, address: &Address) -> Title {
    let picker = address.stem().map(|_| Control::new(scene.t.change_rules, Route::Picker(address.clone())));
    let title = address.title(scene.t);
    Title { link: title.link.or(picker), ..title }
}

fn tools(scene: &BoardScene) -> Vec<Control> {
    let t = scene.t;
    let give_up = Control::new(t.give_up, Confirmation::new(t.ask_give_up, t.give_up, Msg::GiveUp));
    let give_up = (scene.table.task == Task::Guess).then(|| give_up.icon(Icon::Flag).id("give-up"));
    give_up.into_iter().chain([Control::new(t.help, Route::from(Page::Help)).icon(Icon::Help)]).collect()
}

fn status(BoardScene { scene, board, table }: &BoardScene) -> StatusView {
    let side = |seat: Seat| SideView {
        seat,
        name: table.names[seat].clone(),
        tag: (board.assisted && seat == table.owner).then_some(scene.t.assisted),
        tries: table.card.tries(seat),
        is_up: match table.task {
            Task::Choose => table.seat == seat,
            task => task == Task::Guess && table.card.turn() == Some(seat),
        },
    };
    let state = match (table.verdict(), table.task) {
        (Some(verdict), _) => GameState::Over(verdict),
        (None, Task::Wait | Task::Choose | Task::Over) => GameState::Waiting,
        (None, Task::Guess | Task::Transcribe | Task::Disclose | Task::Other) => GameState::Playing,
    };
    let series = table.series.unwrap_or(board.series).with(table.card.outcome());
    StatusView {
        state,
        limit: table.card.rules.tries(),
        sides: Seat::BOTH.map(side),
        wins: table.has_two_seats().then_some(series.wins),
    }
}

/// The notes of whoever holds the pad.
fn notes(BoardScene { board, table, .. }: &BoardScene) -> Notes {
    if board.is_changing_hands { Notes::default() } else { board.notes[table.seat].current() }
}

fn history(scene: &BoardScene) -> HistoryView {
    let (table, notes) = (scene.table, notes(scene));
    let mut history = scene.history(&table.card, &table.names, RowLayout::Wide);
    history.waiting = table.waiting;
    // In a duel, the other seat's rows are about another secret.
    let noted = history
        .rows
        .iter_mut()
        .filter(|row| table.card.format != Format::Duel || row.seat == Some(table.seat));
    for (slot, tile) in noted.flat_map(|row| row.tiles.iter_mut().enumerate()) {
        tile.mark = tile.digit.and_then(|digit| notes.mark(digit, None));
        tile.slot_mark = tile.digit.and_then(|digit| notes.mark(digit, Some(slot)));
    }
    history
}

/// What must be answered before the game goes on.
fn interruption(scene: &BoardScene) -> Option<Panel> {
    let (t, screen, table) = (scene.t, scene.screen, scene.table);
    if let Some(text) = &screen.text_to_copy {
        return Some(Panel::TextToCopy(text.clone()));
    }
    if let Some(Confirmation { question, warning, yes, instead, .. }) = screen.confirmation.clone() {
        let yes = Control { look: Look::Danger, ..Control::new(yes, Msg::Confirm) }.id("confirm");
        let no = if table.task == Task::Guess { t.keep_playing } else { t.cancel };
        let no = Control::new(no, Msg::Key(Key::Escape)).main().id("cancel");
        return Some(Panel::Question(
            question,
            warning,
            [Some(yes), instead, Some(no)].into_iter().flatten().collect(),
        ));
    }
    let ready = Control::new(t.ready, Msg::Continue).main().id("continue");
    scene
        .board
        .is_changing_hands
        .then(|| Panel::Question(t.with(t.pass_to, &table.names[table.seat]), None, vec![ready]))
}

/// One sentence for each new guess, for screen readers.
fn announcements(scene: &BoardScene, view: &BoardView) -> Vec<(usize, String)> {
    let (t, table) = (scene.t, scene.table);
    let rows = &table.card.rows;
    let sentence = |place: usize| {
        let row = &rows[place];
        let thrower = table.has_two_seats().then_some(table.names[row.seat].as_str());
        let number = rows[..=place].iter().filter(|other| other.seat == row.seat).count();
        let close = match (&view.ending, table.card.tries_left(row.seat)) {
            (Some(ending), _) if place + 1 == rows.len() => format!(", {}", ending.headline),
            (_, Some(left)) => format!(", {}.", t.with(t.tries_left_spoken, &left)),
            (_, None) => ".".into(),
        };
        (place, t.spoken_row(thrower, number, row) + &close)
    };
    (rows.len().saturating_sub(view.announced_rows)..rows.len()).map(sentence).collect()
}
