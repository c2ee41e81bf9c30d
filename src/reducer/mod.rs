//! The one place where anything changes: an event in, a changed model and effects out.
//!
//! It is pure. It knows no browser and no particular mode, and gets the time and its randomness as data.

pub mod background;
mod boards;
mod coach;
mod context;
mod effect;
mod game_mode;
pub mod grading;
pub mod hints;
mod in_app;
mod message;
mod model;
mod moments;
mod navigation;
mod notice;
mod open_board;
mod page;
mod parts;
pub mod records;
mod route;
mod runner;
mod scene;
mod solver;
mod storage;
mod table;
mod typing;

use baseball_rules::{Dice, Name};
pub use coach::Coach;
pub use context::{Clock, Context, Environment};
pub use effect::{Cue, Effect, Request, Worker};
pub use game_mode::{Deal, Fixed, GameMode, Move, Setup, Title};
pub use in_app::InAppBrowser;
pub use message::{AnyMsg, Confirmation, Event, Key, Msg, Shared};
pub use model::{Audience, Model, Place, Screen, SharePanel};
pub use notice::Notice;
pub use open_board::{GameRoute, OpenBoard};
pub use page::{AnyPage, Page};
pub use parts::{FirstPart, LaterPart, Loaded, Parts, Service};
pub use route::{Destination, Opener, Route, RouteError, path};
pub use runner::Runner;
pub use scene::{BoardScene, Scene};
pub use solver::SolverLine;
pub use storage::Migration;
pub use table::{Table, Task};

pub fn update(model: &mut Model, event: Event, clock: Clock, dice: Dice) -> Vec<Effect> {
    model.cx.begin_event(clock, dice);
    let handled = handle_event(model, event);
    finish(model, handled);
    if !is_getting_ready(model) {
        for msg in std::mem::take(&mut model.early_input) {
            let handled = handle_input(model, msg);
            finish(model, handled);
        }
    }
    model.cx.take_effects()
}

/// Whether the route is awaited, or has opened a board that the solver has yet to fill.
fn is_getting_ready(model: &Model) -> bool {
    let is_unfilled =
        || model.cx.solver.is_busy() && model.table().is_some_and(|table| table.task == Task::Wait);
    matches!(model.place, Place::Awaited) || !model.early_input.is_empty() && is_unfilled()
}

fn finish(model: &mut Model, handled: Result<(), Notice>) {
    let mut settled = settle(model);
    if let Some(route) = model.cx.redirect.take() {
        model.cx.effects.push(Effect::PushRoute(route.clone()));
        navigation::open(model, route);
        settled = settle(model);
    }
    if let Err(notice) = handled.and(settled) {
        model.screen.notice = Some(notice);
    }
}

fn handle_event(model: &mut Model, event: Event) -> Result<(), Notice> {
    let mut result = Ok(());
    match &event {
        Event::Player(msg) => result = handle_input(model, msg.clone()),
        Event::Opened(route) => navigation::open(model, route.clone()),
        Event::Loaded(loaded) => parts::receive(model, *loaded),
        Event::Stored(found) => result = storage::take_in(model, found),
        Event::Saving(works) => model.saving_fails = !works,
        Event::NotSaved(changes) => storage::take_back(model, changes),
        Event::Wake => model.cx.parts.retry_now(),
        Event::OfflineReady => model.cx.works_offline = true,
        Event::ReleaseReady => model.release_ready = true,
        Event::Shared(Shared::Copied) => model.screen.copied_at = Some(model.cx.clock.now),
        Event::Shared(Shared::ByHand(text)) => {
            model.screen.text_to_copy = Some(text.clone());
            model.cx.effects.push(Effect::Focus);
        }
        Event::FileRead(_) => model.screen.clear_messages(),
        Event::Tick | Event::StorageKept(_) | Event::Brokers(_) | Event::Socket(..) | Event::Reply(..) => {}
    }
    if let Place::Page(page) = &mut model.place {
        result = result.and(page.on_event(&event, &mut model.cx));
    }
    for service in model.cx.parts.services() {
        result = result.and(service.on_event(&event, model));
    }
    result
}

fn handle_input(model: &mut Model, msg: Msg) -> Result<(), Notice> {
    if matches!(msg, Msg::Key(_) | Msg::Paste(_)) && is_getting_ready(model) {
        model.early_input.push(msg);
        return Ok(());
    }
    if typing::is_double_throw(model, &msg) {
        return Ok(());
    }
    model.screen.clear_messages();
    navigation::note_visit(model);
    handle(model, msg)
}

fn handle(model: &mut Model, msg: Msg) -> Result<(), Notice> {
    let Model { cx, screen, .. } = model;
    match msg {
        Msg::Key(key) => typing::press(model, key)?,
        Msg::Paste(text) => typing::paste(model, &text)?,
        Msg::DrawSecret => typing::draw_secret(model)?,
        Msg::ClearNotes => typing::write_notes(model, Default::default()),
        Msg::Note { digit, slot } => typing::note(model, digit, slot),
        Msg::ToggleHold => typing::toggle_hold(model),
        Msg::ToggleNotes => {
            screen.is_noting = !screen.is_noting;
            screen.cursor = None;
        }
        Msg::Unmask(is_held) => screen.is_unmasked = is_held,
        Msg::Ask(confirmation) => {
            screen.confirmation = Some(*confirmation);
            cx.effects.push(Effect::Focus);
        }
        Msg::Confirm => {
            if let Some(confirmation) = screen.confirmation.take() {
                handle(model, confirmation.then)?;
            }
        }
        Msg::Continue => boards::edit(model, |board| board.is_changing_hands = false),
        Msg::GiveUp => boards::give_up(model)?,
        Msg::NewGame => boards::deal_next(model)?,
        Msg::Hint => hints::step(model, hints::HintWay::On),
        Msg::MoveHint(way) if screen.hint.is_some() => hints::step(model, way),
        Msg::MoveHint(_) => {}
        Msg::Rename(seat, name) => cx.store.configure(|settings| settings.names[seat] = Name::new(&name)),
        Msg::Configure(settings) => {
            // Turning the sound on is answered with one, which also opens the audio device within a tap.
            if settings.sound && !cx.store.settings().sound {
                cx.effects.push(Effect::Sound(Cue::Pitch(Default::default())));
            }
            cx.store.put(*settings);
        }
        Msg::Reload => {
            cx.parts.retry_now();
            cx.effects.push(Effect::Reload);
        }
        Msg::ApplyRelease => cx.effects.push(Effect::ApplyRelease),
        Msg::Own(msg) => deliver(model, &msg)?,
    }
    Ok(())
}

/// Only the page, game or service whose type of message it is acts on it. So a message from a screen that has
/// since been left does nothing.
fn deliver(model: &mut Model, msg: &AnyMsg) -> Result<(), Notice> {
    if let Place::Page(page) = &mut model.place {
        page.handle(msg, &mut model.cx)?;
    }
    if let Some(open) = &mut model.open {
        open.handle(msg, &mut model.cx)?;
    }
    model.cx.parts.services().iter().try_for_each(|service| service.handle(msg, model))
}

/// Whatever the event was, and whichever tab caused it, this does what follows from the new state.
fn settle(model: &mut Model) -> Result<(), Notice> {
    parts::request_missing(&mut model.cx);
    let dealt = boards::ensure_dealt(model);
    // A game must not advance on the solver's answer to an earlier question.
    for service in model.cx.parts.services() {
        service.prepare(model);
    }
    if let Place::Page(page) = &mut model.place {
        page.advance(&mut model.cx);
    }
    if let Some(open) = &mut model.open {
        open.advance(&mut model.cx);
    }
    hints::mark_assisted(model);
    // The record is written before the board is marked, so a result is never lost between the two.
    if model.open.as_mut().is_some_and(|open| records::keep(open, &mut model.cx, &mut model.ungraded)) {
        model.screen.confirmation = None;
    }
    boards::save(model);
    let served =
        model.cx.parts.services().iter().map(|service| service.settle(model)).fold(Ok(()), Result::and);
    moments::follow(model);
    if model.saving_fails {
        model.cx.tick_each_second();
    }
    dealt.and(served)
}
