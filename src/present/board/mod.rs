//! The view model of a board, from its table and its mode's config.

mod announcements;
mod commentary;
mod config;
mod ending;
mod park;
mod prompt;
mod typing;

use baseball_rules::Seat;
pub use config::{BoardConfig, EndingConfig, NotesConfig, RowsConfig};
pub use ending::secrets;
use yew::html;

use super::{goal, history};
use crate::components::{
    BoardView, GameState, HintPanel, HistoryView, Icon, MessagesView, NotesView, SideView, StatusView,
    awaited,
};
use crate::reducer::{BoardScene, Coaching, Confirmation, Highlight, Msg, Part, Task, Title};
use crate::routes::{self, Route};

pub fn board(scene: &BoardScene, config: BoardConfig) -> BoardView {
    let (table, rules) = (scene.table, scene.table.card.rules);
    let coaching = coaching(scene);
    let usual = |words: fn(&BoardScene) -> Option<String>| if config.is_quiet { None } else { words(scene) };
    let remarks = scene.remarks();

    let (status, park) = (status(scene, &config), park::view(scene, &config));
    let (history, stars) = (rows(scene, config.rows, coaching.highlight), config.ending.stars);
    let caption =
        config.caption.or(remarks.earlier_result.clone()).or_else(|| commentary::same_call(scene, &history));
    let ending = (table.task == Task::Over).then(|| ending::view(scene, config.ending, remarks));
    let alert = config.alert.or(coaching.warning).or_else(|| prompt::alert(scene));
    let own_secret = if table.task == Task::Guess { table.own_secret } else { None };
    let messages = MessagesView {
        call: usual(commentary::call),
        own_secret: own_secret.map(|secret| scene.t.turns_my_secret(secret)),
        ..super::messages(scene, alert.or(config.prompt).or_else(|| usual(prompt::next_step)))
    };
    BoardView {
        announcements: announcements::lines(scene, &history, &status, ending.as_ref(), stars, park.speech),
        status,
        park,
        history,
        ending,
        caption: caption.or_else(|| usual(commentary::caption)),
        notes: notes_grid(scene, &config.notes),
        title: config.title.unwrap_or_else(|| title(scene)),
        has_pegs: rules.is_peg_game(),
        has_sound: scene.settings.sound,
        toggle_sound: scene.settings.with(|new| new.sound = !new.sound).into(),
        give_up: (table.task == Task::Guess).then(|| give_up(scene)),
        goal: if scene.store.is_new() { goal::with_example(scene, rules) } else { goal::plain(scene, rules) },
        hint: config.hint.unwrap_or(coaching.hint),
        hint_key: config.hint_key.or(table.can_get_help().then_some(Msg::Hint)),
        messages,
        typing: (!config.hides_pad).then(|| typing::view(scene)),
    }
}

/// A hint that is asked for before the coach has come stays open, and is given once it has.
fn coaching(scene: &BoardScene) -> Coaching {
    let (t, cx) = (scene.t, scene.cx);
    match cx.parts.coach {
        Some(coach) => (coach.coaching)(scene),
        None if scene.screen.hint.is_some() => Coaching {
            hint: html! { <HintPanel>{ awaited(t, t.app_awaited_coach(), cx.downloads.has_failed(Part::Coach)) }</HintPanel> },
            ..Coaching::default()
        },
        None => Coaching::default(),
    }
}

fn rows(scene: &BoardScene, config: RowsConfig, by_coach: Highlight) -> HistoryView {
    let card = config.card.as_ref().unwrap_or(&scene.table.card);
    let mut history = if config.are_plain {
        history::wide(scene, card, &scene.table.names)
    } else {
        history::noted(scene, card)
    };
    for (row, tap) in history.rows.iter_mut().zip(config.taps) {
        row.on_tap = Some(tap);
    }
    for (place, remark) in config.remarks {
        if let Some(row) = history.rows.get_mut(place) {
            row.remark = Some(remark);
        }
    }
    history::lit(history, &config.highlight.unwrap_or(by_coach))
}

fn title(scene: &BoardScene) -> Title {
    let title = scene.game.title(scene.cx);
    Title { link: title.link.or_else(|| rules_link(scene)), ..title }
}

/// The way to the same game under other rules, if it has any.
pub fn rules_link(scene: &BoardScene) -> Option<(Route, &'static str)> {
    Some((routes::rules_for(scene.game.setup.stem.as_ref()?), scene.t.rules_change_rules()))
}

fn give_up(scene: &BoardScene) -> Confirmation {
    let (t, table) = (scene.t, scene.table);
    let question = match scene.game.setup.kind {
        _ if table.is_shared => t.board_ask_give_up_of(&table.names[table.seat]),
        Some(_) => t.board_ask_give_up().into(),
        None => t.board_ask_stop().into(),
    };
    Confirmation::new(question, t.board_give_up(), Msg::GiveUp)
}

fn status(BoardScene { scene, board, table, .. }: &BoardScene, config: &BoardConfig) -> StatusView {
    let t = scene.t;
    let side = |seat: Seat| SideView {
        seat,
        name: table.names[seat].clone(),
        icon: if seat == table.owner { None } else { config.batter.map(|batter| Icon::Face(batter.head)) },
        tag: if seat == table.owner {
            board.assisted.then_some(t.board_assisted())
        } else {
            config.batter_tag
        }
        .or(table.terms.hard.then_some(t.rules_hard_mode())),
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
        limit: config.pitches.or(table.card.rules.tries()),
        clock: config.clock.clone(),
        shows_tries: !config.hides_tries,
        is_learnt: config.is_learnt,
        sides: Seat::BOTH.map(side),
        wins: table.has_two_seats().then_some(series.wins),
    }
}

fn notes_grid(scene: &BoardScene, config: &NotesConfig) -> Option<NotesView> {
    let (task, rules) = (scene.table.task, scene.table.card.rules);
    let (notes, is_editable, is_wanted) = match (config, task) {
        (&NotesConfig::Findings(notes), _) => (notes, false, true),
        (NotesConfig::Own, Task::Guess) => (history::notes_in_hand(scene), true, scene.screen.is_noting),
        (NotesConfig::Own, Task::Over) => (history::notes_in_hand(scene), false, false),
        (NotesConfig::Own | NotesConfig::Hidden, _) => return None,
    };
    Some(NotesView { notes, digits: rules.digits().range(), length: rules.length(), is_editable, is_wanted })
}
