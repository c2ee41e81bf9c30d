//! What the screens of a room for two and of a party have in common.

mod gate;
mod screen;

pub use gate::{
    broker_form, dead_end, invitation, knocking, knocking_by_code, line_trouble, problem, unreachable_lobby,
};
pub use screen::{
    BrokerFormView, Gate, GateView, InviteLink, OtherWays, WayOn, broker_choice, invite, invite_button,
    other_way_buttons, other_ways, reaction, reaction_buttons,
};
