//! A room or a party on its brokers: inputs from the page in, things for the page to do out.

use baseball_rules::Dice;

use crate::brokers::{Brokers, Delivery, Greeting, News};
use crate::invitation::RoomKey;
use crate::pair::PairSession;
use crate::party::PartySession;
use crate::protocol::{Failure, Input, Output};
use crate::{Broker, Room};

/// What one input is handled with.
pub struct Step<'a> {
    pub brokers: &'a mut Brokers,
    pub now: u64,
    pub dice: &'a mut Dice,
}

impl Step<'_> {
    pub fn output(&mut self, output: Output) {
        self.brokers.outputs.push(output);
    }

    /// A state is saved before it is sent.
    pub fn save(&mut self, invite: String, saved: Vec<u8>) {
        self.brokers.outputs.insert(0, Output::Save { invite, saved });
    }
}

/// This device's part in a game of either kind.
pub trait Side {
    fn greeting(&self, dice: &mut Dice) -> Option<Greeting>;
    /// An input that only one kind of side understands. The other kind ignores it.
    fn handle(&mut self, input: Input, step: &mut Step);
    /// It is time to say everything again.
    fn reconnect(&mut self, now: u64);
    fn hear(&mut self, delivery: Delivery, step: &mut Step);
    /// Saves, publishes and shows whatever has changed.
    fn settle(&mut self, step: &mut Step);
}

#[derive(Default)]
pub struct Session {
    side: Option<Box<dyn Side + Send + Sync>>,
    brokers: Brokers,
}

impl Session {
    /// `now` is in milliseconds since 1970.
    pub fn handle(&mut self, input: Input, now: u64, dice: &mut Dice) -> Vec<Output> {
        let step = &mut Step { brokers: &mut self.brokers, now, dice };
        match (open(&input, step), &mut self.side) {
            (Some(opened), side) => {
                step.brokers.start_over(Vec::new());
                *side = opened.map_err(|failure| step.output(Output::Failed(failure))).ok();
            }
            (None, Some(side)) => pass_on(input, side.as_mut(), step),
            (None, None) => {}
        }
        if let Some(side) = &mut self.side {
            side.settle(step);
        }
        std::mem::take(&mut self.brokers.outputs)
    }
}

/// `None` if the input opens nothing.
fn open(input: &Input, step: &mut Step) -> Option<Result<Box<dyn Side + Send + Sync>, Failure>> {
    let party = match input {
        Input::EnterParty(entry) => PartySession::enter(entry, step).ok_or(Failure::NoRandomness),
        Input::Resume(saved) if PartySession::is_its_save(saved) => {
            PartySession::restore(saved).ok_or(Failure::UnreadableSave)
        }
        _ => return Some(open_room(input, step.dice)?.map(|room| Box::new(PairSession::new(room)) as _)),
    };
    Some(party.map(|party| Box::new(party) as _))
}

fn open_room(input: &Input, dice: &mut Dice) -> Option<Result<Room, Failure>> {
    Some(match input {
        Input::Host { setup, brokers, name } => RoomKey::new(&Broker::few(brokers.clone()), dice)
            .map(|invite| Room::host(invite, *setup, name.clone()))
            .ok_or(Failure::NoRandomness),
        Input::Visit(token) => Room::visit(token).map_err(Failure::Link),
        Input::Resume(saved) => Room::restore(saved).ok_or(Failure::UnreadableSave),
        _ => return None,
    })
}

fn pass_on(input: Input, side: &mut dyn Side, step: &mut Step) {
    match input {
        Input::Socket { attempt, event } => {
            for news in step.brokers.hear(attempt, event, step.now, || side.greeting(step.dice)) {
                match news {
                    News::Opened => side.reconnect(step.now),
                    News::Message(delivery) => side.hear(delivery, step),
                }
            }
        }
        Input::Wake => {
            step.brokers.wake(step.now);
            side.reconnect(step.now);
        }
        input => side.handle(input, step),
    }
}
