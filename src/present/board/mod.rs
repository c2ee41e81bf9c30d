//! The standard board, which each mode then dresses.

mod commentary;
mod ending;
mod hint;
mod prompt;
mod typing;

use baseball_rules::{Format, Rules, Scorecard, Seat};

use super::{BoardScene, Scene, interruption, parts};
use crate::{
    message::Msg,
    modes::{Address, OpenBoard},
    reducer::Model,
    route::{Page, Route},
    store::Notes,
    table::{Table, Task},
    view::{
        BoardView, Confirmation, Control, GameState, HistoryView, Hit, Icon, NotesView, Panel, RowLayout,
        SideView, StatusView, Tile, Title,
    },
};

/// No game with a limit has more rows than this.
const FULL_ROWS: usize = *Rules::TRIES.end() as usize;

pub fn view(model: &Model, scene: &Scene, open: &OpenBoard, table: &Table) -> BoardView {
    let (scene, address) = (&BoardScene { scene, board: &open.board, table }, open.play.address());
    let rules = table.card.rules;
    let mut view = BoardView {
        title: title(scene, &address),
        tools: tools(scene, &address),
        status: status(scene),
        strip: None,
        history: scene.noted_history(&table.card),
        intro: if scene.world.store.is_new() {
            parts::lesson(scene, rules)
        } else {
            parts::goal(scene, rules)
        },
        cover: Vec::new(),
        below: Vec::new(),
        caption: commentary::caption(scene),
        pitch: scene.screen.first_fresh_row.map(|_| table.card.rows.len()),
        fireworks: 0,
        notes: notes_grid(scene),
        call: commentary::call(scene),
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
    hint::cite(model, table, &mut view.history);
    open.play.dress(scene, &mut view);
    view.announcements = announcements(scene, &view);
    if let Some(ending) = view.ending.as_ref().filter(|ending| ending.is_win && scene.screen.has_seen_the_end)
    {
        view.fireworks = match ending.hit {
            Some(Hit::GrandSlam) => 5,
            Some(Hit::HomeRun) | None => 3,
            Some(Hit::Triple | Hit::Double | Hit::Single) => 1 + ending.cheers.len().min(2),
        };
    }
    if let Some(panel) = interruption(scene) {
        view = BoardView {
            panel,
            ending: None,
            hint: None,
            offers: Vec::new(),
            alert: None,
            call: None,
            prompt: None,
            ..view
        };
    }
    let messages = scene.messages(view.alert.take().or(view.prompt.take()));
    BoardView {
        call: view.call.filter(|_| messages.notice.is_none()),
        notice: messages.notice,
        prompt: messages.prompt,
        ..view
    }
}

fn title(scene: &BoardScene, address: &Address) -> Title {
    let picker = address.stem().map(|_| Control::new(scene.t.change_rules, Route::Picker(address.clone())));
    let title = address.title(scene.t);
    Title { link: title.link.or(picker), ..title }
}

fn tools(scene: &BoardScene, address: &Address) -> Vec<Control> {
    let (t, table, is_on) = (scene.t, scene.table, scene.settings.sound);
    let (label, icon) = if is_on { (t.sound_off, Icon::Sound) } else { (t.sound_on, Icon::Mute) };
    let sound =
        Control::new(label, scene.setting(|new| new.sound = !is_on)).icon(icon).id("sound").shortcut("S");
    let question = match address.shelf() {
        _ if table.is_shared => t.with(t.ask_give_up_of, &table.names[table.seat]),
        Some(_) => t.ask_give_up.into(),
        None => t.ask_stop.into(),
    };
    let give_up = Control::new(t.give_up, Confirmation::new(question, t.give_up, Msg::GiveUp));
    let give_up = (table.task == Task::Guess).then(|| give_up.icon(Icon::Flag).id("give-up").shortcut("N"));
    let help = Control::new(t.help, Route::from(Page::Help)).icon(Icon::Help).shortcut("?");
    [Some(sound), give_up, Some(help)].into_iter().flatten().collect()
}

fn status(BoardScene { scene, board, table }: &BoardScene) -> StatusView {
    let side = |seat: Seat| SideView {
        seat,
        name: table.names[seat].clone(),
        icon: None,
        tag: (board.assisted && seat == table.owner)
            .then_some(scene.t.assisted)
            .or(table.terms.hard.then_some(scene.t.hard_mode)),
        tries: table.tries(seat),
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
        clock: None,
        sides: Seat::BOTH.map(side),
        wins: table.has_two_seats().then_some(series.wins),
    }
}

/// The notes of whoever holds the pad.
fn notes(BoardScene { board, table, .. }: &BoardScene) -> Notes {
    if board.is_changing_hands { Notes::default() } else { board.notes[table.seat].current() }
}

impl BoardScene<'_> {
    /// The rows of a card, marked by the player's notes, or at the end by the secret.
    pub fn noted_history(&self, card: &Scorecard) -> HistoryView {
        let (table, notes) = (self.table, notes(self));
        let is_long_hunt = card.format == Format::Solo && table.is_judged_here;
        let plain = if is_long_hunt { card.rows.len().saturating_sub(FULL_ROWS) } else { 0 };
        let mut history = self.history_after(plain, card, &table.names, RowLayout::Wide);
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
        for row in history
            .rows
            .iter_mut()
            .skip(self.screen.first_fresh_row.map_or(usize::MAX, |first| first.saturating_sub(plain)))
        {
            row.is_fresh = true;
        }
        // Once the secret is out, the rows show how it fits them.
        for row in &mut history.rows {
            if let Some((guess, secret)) = row.guess.zip(table.revealed[row.seat.unwrap_or_default()]) {
                row.tiles = Tile::against(guess, secret);
            }
        }
        history
    }
}

fn notes_grid(scene: &BoardScene) -> Option<NotesView> {
    let (table, rules) = (scene.table, scene.table.card.rules);
    let is_editable = table.task == Task::Guess;
    (is_editable || table.task == Task::Over).then(|| NotesView {
        notes: notes(scene),
        digits: rules.digits().range(),
        length: rules.length(),
        is_editable,
        is_wanted: is_editable && scene.screen.is_noting,
    })
}

/// What must be answered before the game goes on.
fn interruption(scene: &BoardScene) -> Option<Panel> {
    let (t, table) = (scene.t, scene.table);
    let ready = Control::new(t.ready, Msg::Continue).main().id("continue");
    let handover = || Panel::Question(t.with(t.pass_to, &table.names[table.seat]), None, vec![ready]);
    interruption::panel(scene, if table.task == Task::Guess { t.keep_playing } else { t.cancel })
        .or_else(|| scene.board.is_changing_hands.then(handover))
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
