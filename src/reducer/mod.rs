//! The one place where anything changes: an event in, a changed model and effects out.
//!
//! It is pure. It knows no browser and no particular mode, and gets the time and its randomness as data.

mod backoff;
pub mod backup;
mod boards;
pub mod coach;
mod context;
mod destination;
mod downloads;
pub mod earnings;
mod effect;
mod game_mode;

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
pub mod room;
mod runner;
mod scene;
mod slots;
mod storage;
mod table;
mod typing;

use backup::BackupEvent;
use baseball_rules::{Dice, Name, Seat};
use coach::CoachEvent;
pub use context::{Clock, Context, Environment};
pub use destination::{Destination, Opener, RouteError, path};
pub use downloads::{Download, Downloaded, Downloads};
pub use effect::{Cue, Delivery, Effect, Request, Worker};
pub use game_mode::{Deal, Fixed, GameMode, Move, Moves, Setup, Title};
pub use in_app::InAppBrowser;
pub use message::{AnyMsg, Confirmation, Copied, Event, Key, Msg};
pub use model::{Model, Place, Screen};
pub use notice::{Handled, Notice};
pub use open_board::{GameRoute, OpenBoard};
pub use page::{AnyPage, Page};
pub use parts::{CareerPart, CoachPart, FirstPart, LinksPart, Part, Parts, RecordsPart, RoomsPart};
use room::RoomEvent;
pub use runner::Runner;
pub use scene::{BoardScene, Scene};
pub use slots::{Coaching, Highlight, Remarks, Sharing, Unfinished};
pub use table::{Table, Task};

pub fn update(model: &mut Model, event: Event, clock: Clock, dice: Dice) -> Vec<Effect> {
    model.cx.begin_event(clock, dice);
    let is_tap = matches!(event, Event::Player(_));
    let handled = handle_event(model, event);
    finish(model, handled, is_tap);
    if !is_getting_ready(model) {
        for msg in std::mem::take(&mut model.early_input) {
            let handled = handle_input(model, msg);
            finish(model, handled, true);
        }
    }
    model.cx.take_effects()
}

/// Whether the route is awaited, or has opened a board that the solver has yet to fill.
fn is_getting_ready(model: &Model) -> bool {
    let is_unfilled =
        || model.cx.coach.solver.is_busy() && model.table().is_some_and(|table| table.task == Task::Wait);
    matches!(model.place, Place::Awaited(_)) || !model.early_input.is_empty() && is_unfilled()
}

fn finish(model: &mut Model, handled: Handled, is_tap: bool) {
    let mut settled = settle(model, is_tap);
    if let Some(route) = model.cx.redirect.take() {
        model.cx.effects.push(Effect::PushRoute(route.clone()));
        navigation::open(model, route);
        settled = settle(model, is_tap);
    }
    if let Err(notice) = handled.and(settled) {
        model.screen.notice = Some(notice);
    }
}

fn handle_event(model: &mut Model, event: Event) -> Handled {
    match event {
        Event::Player(msg) => handle_input(model, msg)?,
        Event::Opened(route) => {
            model.cx.backup.imported = None;
            navigation::open(model, route);
        }
        Event::Downloaded(download, downloaded) => downloads::receive(model, download, downloaded),
        Event::Stored(found) => storage::take_in(model, &found)?,
        Event::Saving(works) => model.saving_fails = !works,
        Event::NotSaved(changes) => {
            storage::take_back(model, &changes);
            backup::tell(model, BackupEvent::NotSaved)?;
        }
        Event::Tick => room::tell(model, RoomEvent::Tick)?,
        Event::Wake => {
            model.cx.downloads.hurry();
            model.cx.coach.solver.hurry();
            room::tell(model, RoomEvent::Wake)?;
        }
        Event::Leaving => backup::tell(model, BackupEvent::Flush)?,
        Event::OfflineReady => model.cx.works_offline = true,
        Event::ReleaseReady => model.release_ready = true,
        Event::Copied(why) => model.screen.copied = Some((why, model.cx.clock.now)),
        Event::NotCopied(text) => {
            model.screen.text_to_copy = Some(text);
            model.cx.effects.push(Effect::Focus);
        }
        Event::Solver(reply) => coach::tell(model, CoachEvent::Reply(reply)),
        Event::Room(event) => room::tell(model, event)?,
        Event::Backup(event) => backup::tell(model, event)?,
    }
    Ok(())
}

fn handle_input(model: &mut Model, msg: Msg) -> Handled {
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

fn handle(model: &mut Model, msg: Msg) -> Handled {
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
        Msg::Celebrate(is_on) => {
            screen.is_celebrating = is_on;
            cx.effects.push(Effect::Focus);
        }
        Msg::GiveUp => boards::give_up(model)?,
        Msg::NewGame => boards::deal_next(model)?,
        Msg::Hint => hints::step(model, hints::HintWay::On),
        Msg::MoveHint(way) if screen.hint.is_some() => hints::step(model, way),
        Msg::MoveHint(_) => {}
        Msg::Rename(seat, name) => {
            cx.store.configure(|settings| settings.names[seat] = Name::new(&name));
            if seat == Seat::First {
                room::tell(model, RoomEvent::Renamed)?;
            }
        }
        Msg::Configure(settings) => {
            // Turning the sound on is answered with one, which also opens the audio device within a tap.
            if settings.sound && !cx.store.settings().sound {
                cx.effects.push(Effect::Sound(Cue::Pitch(Default::default())));
            }
            cx.store.put(*settings);
        }
        Msg::Reload => {
            cx.downloads.hurry();
            cx.effects.push(Effect::Reload);
        }
        Msg::Print => cx.request(Request::Print),
        Msg::ApplyRelease => cx.request(Request::ApplyRelease),
        Msg::Send(delivery, sent) => {
            if let Some((links, sent)) = cx.parts.links.zip(sent) {
                (links.note_sent)(cx, &sent);
            }
            cx.request(Request::Deliver(delivery));
        }
        Msg::Room(msg) => room::tell(model, RoomEvent::Player(msg))?,
        Msg::Backup(msg) => backup::tell(model, BackupEvent::Player(msg))?,
        Msg::Own(msg) => deliver(model, &msg)?,
    }
    Ok(())
}

/// Only the page or game whose type of message it is acts on it. So a message from a screen that has
/// since been left does nothing.
fn deliver(model: &mut Model, msg: &AnyMsg) -> Handled {
    if let Place::Page(page) = &mut model.place {
        page.handle(msg, &mut model.cx)?;
    }
    model.open.as_mut().map_or(Ok(()), |open| open.play.handle(msg, &mut open.board, &mut model.cx))
}

/// Whatever the event was, and whichever tab caused it, this does what follows from the new state.
fn settle(model: &mut Model, is_tap: bool) -> Handled {
    downloads::ask_for_missing(model);
    let dealt = boards::ensure_dealt(model);
    // A game must not advance on the solver's answer to an earlier question.
    coach::tell(model, CoachEvent::Settle);
    if let Place::Page(page) = &mut model.place {
        page.advance(&mut model.cx);
    }
    if let Some(open) = &mut model.open {
        open.advance(&mut model.cx);
    }
    hints::mark_assisted(model);
    // The record is written before the board is marked, so a result is never lost between the two.
    if model.open.as_mut().is_some_and(|open| records::keep(open, &mut model.cx)) {
        model.screen.confirmation = None;
    }
    boards::save(model);
    let in_room = room::tell(model, RoomEvent::Settle);
    let introduced = model.cx.parts.links.map_or(Ok(()), |links| (links.introduce)(model));
    coach::tell(model, CoachEvent::Settle);
    if let Some(career) = model.cx.parts.career {
        (career.write_earnings)(model);
    }
    let backed_up = backup::tell(model, BackupEvent::Settle { is_tap });
    moments::follow(model);
    if model.saving_fails {
        model.cx.tick_each_second();
    }
    dealt.and(in_room).and(introduced).and(backed_up)
}
