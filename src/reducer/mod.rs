//! The one place where anything changes: an event in, a changed model and effects out.
//!
//! It is pure. It knows no browser and no particular mode, and gets the time and its randomness as data.

mod background;
mod boards;
pub mod coach;
pub mod grading;
mod model;
mod moments;
mod navigation;
mod records;
mod sharing;
mod storage;
mod typing;

use baseball_room::protocol::Input;
use baseball_rules::{Dice, Name};
pub use model::{Browsing, Model, Screen, Span};

use crate::{
    message::{Cue, Effect, Event, Msg, News, Notice, Shared, TextTarget},
    store::Entry,
    table::Task,
    world::{Clock, room},
};

pub fn update(model: &mut Model, event: Event, clock: Clock, dice: Dice) -> Vec<Effect> {
    (model.world.clock, model.world.dice) = (clock, dice);
    let handled = handle(model, event);
    let mut settled = settle(model);
    if let Some(route) = model.world.redirect.take() {
        model.world.effects.push(Effect::PushRoute(route.clone()));
        navigation::open(model, route);
        settled = settle(model);
    }
    if let Err(notice) = handled.and(settled) {
        model.screen.notice = Some(notice);
    }
    let changes = model.world.store.take_changes();
    let save = (!changes.is_empty()).then_some(Effect::Save(changes));
    // Saving goes first: nothing is published that a reload could forget.
    save.into_iter().chain(model.world.effects.drain(..)).collect()
}

fn handle(model: &mut Model, event: Event) -> Result<(), Notice> {
    let world = &mut model.world;
    match event {
        Event::Player(msg) => {
            if typing::is_double_throw(model, &msg) {
                return Ok(());
            }
            model.screen.clear_messages();
            navigation::note_visit(model);
            obey(model, msg)?;
        }
        Event::Opened(route) => navigation::open(model, route),
        Event::Stored(found) => storage::take_in(model, found)?,
        Event::Saving(works) => model.saving_fails = !works,
        Event::NotSaved(changes) => storage::take_back(model, changes)?,
        Event::FileRead(file) => storage::import(model, file)?,
        Event::OfflineReady => world.works_offline = true,
        Event::ReleaseReady => model.release_ready = true,
        Event::Shared(Shared::Copied) => model.screen.news = Some(News::Copied { at: world.clock.now }),
        Event::Shared(Shared::ByHand(text)) => {
            model.screen.text_to_copy = Some(text);
            world.effects.push(Effect::Focus);
        }
        Event::Solver(number, reply) => {
            world.solver.hear(number, reply);
            model.screen.hint.take_if(|_| world.solver.has_failed());
        }
        Event::Tick => room::tell(world, Input::Tick),
        Event::Wake => room::tell(world, Input::Wake),
        Event::Relays(list) => room::take_relays(world, list),
        Event::Socket(attempt, event) => room::tell(world, Input::Socket { attempt, event }),
        Event::Room(response) => {
            room::hear(world, response)?;
            background::attend(model);
        }
    }
    Ok(())
}

fn obey(model: &mut Model, msg: Msg) -> Result<(), Notice> {
    let Model { world, screen, browsing, .. } = model;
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
            world.effects.push(Effect::Focus);
        }
        Msg::Confirm => {
            if let Some(confirmation) = screen.confirmation.take() {
                obey(model, confirmation.then)?;
            }
        }
        Msg::Continue => boards::edit(model, |board| board.is_changing_hands = false),
        Msg::ResetSeries => boards::edit(model, |board| board.series = Default::default()),
        Msg::AcceptHelp => boards::edit(model, |board| board.assisted = true),
        Msg::Discard => boards::discard(model),
        Msg::GiveUp => boards::give_up(model)?,
        Msg::NewGame => boards::deal_next(model)?,
        Msg::Start(play) => boards::start(world, *play)?,
        Msg::Mode(command) => {
            if let Some(open) = &mut model.open {
                open.play.obey(command, &mut open.board, world)?;
            }
        }
        Msg::Hint => coach::step_hint(model),
        Msg::Room(msg) => room::obey(world, msg)?,
        Msg::ShowSpoiler => screen.shows_spoiler = true,
        Msg::Open(route) => world.redirect = Some(route),
        Msg::Refuse(notice) => return Err(notice),
        Msg::Type(TextTarget::Form, text) => screen.typed = Some(text),
        Msg::Type(TextTarget::Name(seat), text) => {
            world.store.configure(|settings| settings.names[seat] = Name::new(&text));
            room::rename(world, Name::new(&text));
        }
        Msg::Configure(settings) => {
            // Turning the sound on is answered with one, which also opens the audio device within a tap.
            if settings.sound && !world.store.settings().sound {
                world.effects.push(Effect::Sound(Cue::Pitch(Default::default())));
            }
            world.store.put(Entry::Settings(*settings));
        }
        Msg::ShowStep(step) => screen.step = Some(step),
        Msg::Print => world.effects.push(Effect::Print),
        Msg::ShowSpan(span) => browsing.span = Some(span),
        Msg::Filter(verdict) => browsing.filter = verdict,
        Msg::ShowMonth(month) => browsing.month = Some(month),
        Msg::ShowRecords(kind, rules) => browsing.records = Some((kind, rules)),
        Msg::Share(text) => world.effects.push(Effect::Share(text)),
        Msg::Export => storage::export(world),
        Msg::ExportText => world.effects.push(Effect::Copy(world.store.export())),
        Msg::ImportText => storage::import_typed(model)?,
        Msg::Post(post) => sharing::post(model, *post),
        Msg::ShowSharing(sharing) => screen.sharing = sharing,
        Msg::Circle(id, edit) => sharing::edit_circle(model, id, edit),
        Msg::Replay => screen.replay_began = Some(world.clock.now),
        Msg::KeepStorage => world.effects.push(Effect::KeepStorage),
        Msg::ApplyRelease => world.effects.push(Effect::ApplyRelease),
    }
    Ok(())
}

/// Whatever the event was, and whichever tab caused it, this does what follows from the new state.
fn settle(model: &mut Model) -> Result<(), Notice> {
    room::yield_to_newer_tab(&mut model.world);
    let dealt = boards::ensure_dealt(model);
    model.reviewed = records::under_review(model);
    ask_solver(model);
    if let Some(open) = &mut model.open {
        open.play.advance(&mut open.board, &mut model.world);
    }
    coach::mark_assisted(model);
    // The record is written before the board is marked, so a result is never lost between the two.
    if model.open.as_mut().is_some_and(|open| records::keep(open, &mut model.world, &mut model.ungraded)) {
        model.screen.confirmation = None;
    }
    // An ending holds a link to share, which says whose it is.
    let is_over = model.table().is_some_and(|table| table.task == Task::Over);
    let met = if is_over { model.world.meet_me().map(drop) } else { Ok(()) };
    grading::note_skill(model);
    ask_solver(model);
    boards::save(model);
    moments::follow(model);
    dealt.and(met)
}

/// The question follows from the model. A mode's own comes first, then the coach's, and a report last.
fn ask_solver(model: &mut Model) {
    let of_mode = model.open.as_ref().and_then(|open| open.play.question(&open.board, &model.world));
    let of_page = || model.route.address()?.setup().question;
    let question =
        of_mode.or_else(of_page).or_else(|| coach::question(model)).or_else(|| grading::question(model));
    let effect = model.world.solver.ask(question);
    model.world.effects.extend(effect);
}
