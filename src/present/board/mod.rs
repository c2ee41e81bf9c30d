//! The view model of a board, from its table alone.

mod commentary;
mod ending;
mod park;
mod prompt;
mod typing;

use baseball_rules::Seat;
pub use ending::{ending, secrets};
use yew::html;

use super::coaching::{Coaching, CoachingView};
use super::{goal, history};
use crate::components::{
    Announcement, BoardView, GameState, HintPanel, NotesView, SideView, StatusView, awaited,
};
use crate::reducer::{BoardScene, Confirmation, Msg, Task, Title};
use crate::routes;

pub fn board(scene: &BoardScene) -> BoardView {
    let (table, rules) = (scene.table, scene.table.card.rules);
    let coaching = coaching(scene);
    let messages = super::messages(scene, None);
    BoardView {
        title: title(scene),
        has_pegs: rules.is_peg_game(),
        has_sound: scene.settings.sound,
        toggle_sound: scene.setting(|new| new.sound = !new.sound),
        give_up: (table.task == Task::Guess).then(|| give_up(scene)),
        status: status(scene),
        goal: if scene.cx.store.is_new() {
            goal::with_example(scene, rules)
        } else {
            goal::plain(scene, rules)
        },
        history: coaching.highlight.on(history::noted(scene, &table.card)),
        caption: commentary::caption(scene),
        park: park::view(scene),
        notes: notes_grid(scene),
        hint: coaching.hint,
        hint_key: table.can_get_help().then_some(Msg::Hint),
        notice: messages.notice,
        alert: coaching.warning.or_else(|| prompt::alert(scene)),
        prompt: prompt::next_step(scene),
        news: messages.news,
        call: commentary::call(scene),
        typing: Some(typing::view(scene)),
        ending: ending(scene),
        has_just_ended: scene.screen.has_seen_the_end,
        announcement: announcement(scene),
    }
}

/// A hint that is asked for before the later part has come stays open, and is given once it has.
fn coaching(scene: &BoardScene) -> CoachingView {
    let (t, parts) = (scene.texts(), &scene.cx.parts);
    match parts.addition::<Coaching>() {
        Some(coaching) => (coaching.view)(scene),
        None if scene.screen.hint.is_some() => CoachingView {
            hint: html! { <HintPanel>{ awaited(t, t.app_awaited_coach(), parts.has_failed()) }</HintPanel> },
            ..CoachingView::default()
        },
        None => CoachingView::default(),
    }
}

fn title(scene: &BoardScene) -> Title {
    let picker = scene
        .game
        .setup
        .stem
        .as_ref()
        .map(|stem| (routes::rules_for(stem), scene.texts().rules_change_rules()));
    let title = scene.game.title(scene.cx);
    Title { link: title.link.or(picker), ..title }
}

fn give_up(scene: &BoardScene) -> Confirmation {
    let (t, table) = (scene.texts(), scene.table);
    let question = match scene.game.setup.kind {
        _ if table.is_shared => t.board_ask_give_up_of(&table.names[table.seat]),
        Some(_) => t.board_ask_give_up().into(),
        None => t.board_ask_stop().into(),
    };
    Confirmation::new(question, t.board_give_up(), Msg::GiveUp)
}

pub fn status(BoardScene { scene, board, table, .. }: &BoardScene) -> StatusView {
    let t = scene.texts();
    let side = |seat: Seat| SideView {
        seat,
        name: table.names[seat].clone(),
        icon: None,
        tag: if board.assisted && seat == table.owner {
            Some(t.board_assisted())
        } else {
            table.terms.hard.then_some(t.rules_hard_mode())
        },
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
        is_learnt: false,
        sides: Seat::BOTH.map(side),
        wins: table.has_two_seats().then_some(series.wins),
    }
}

fn notes_grid(scene: &BoardScene) -> Option<NotesView> {
    let (table, rules) = (scene.table, scene.table.card.rules);
    let is_editable = table.task == Task::Guess;
    (is_editable || table.task == Task::Over).then(|| NotesView {
        notes: history::notes_in_hand(scene),
        digits: rules.digits().range(),
        length: rules.length(),
        is_editable,
        is_wanted: is_editable && scene.screen.is_noting,
    })
}

fn announcement(scene: &BoardScene) -> Option<Announcement> {
    let (table, card) = (scene.table, &scene.table.card);
    let row = card.rows.last()?;
    let thrower = table.has_two_seats().then_some(table.names[row.seat].as_str());
    Some(Announcement {
        place: card.rows.len() - 1,
        spoken: scene.scoring(card.rules).spoken_row(thrower, card.tries(row.seat), row),
        tries_left: card.tries_left(row.seat),
    })
}
