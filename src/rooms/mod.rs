//! What the screens of a room for two and of a party have in common.

mod gate;
mod screen;

pub use gate::{broker_form, invitation, knocking, line_trouble, trouble};
pub use screen::{
    InvitationView, InviteLink, dead_end, gate, invite, invite_button, new_room, other_way_buttons,
    other_ways, reaction, reaction_buttons, waiting, way_home, way_on,
};
