//! What sending a link changes, and what a player can do to a circle.

use baseball_rules::{Name, Seat, circle::CircleId};

use super::Model;
use crate::{
    message::{CircleEdit, Delivery, Effect, Post, Sharing},
    route::Page,
    store::{Entry, Membership},
};

pub fn post(Model { world, screen, .. }: &mut Model, Post { circle, own_challenge, by }: Post) {
    let name = world.store.settings().names[Seat::First].clone();
    world.store.edit_me(|me| {
        me.has_shared = true;
        me.label = me.label.renamed(name);
        own_challenge.into_iter().for_each(|id| me.note_challenge(id));
    });
    circle.into_iter().for_each(|circle| world.store.join(circle, world.clock.now));
    match by {
        Delivery::Text(text) => world.effects.push(Effect::Share(text)),
        Delivery::Picture => world.effects.push(Effect::SharePicture),
        Delivery::Qr => screen.sharing = Some(Sharing::Qr),
    }
}

pub fn edit_circle(Model { world, screen, .. }: &mut Model, id: CircleId, edit: CircleEdit) {
    let membership = world.store.membership(id).cloned();
    match (edit, membership) {
        (CircleEdit::Pick, _) => screen.circle = Some(id),
        (CircleEdit::Rename, Some(mut membership)) => {
            if let Some(typed) = screen.typed.take() {
                membership.circle.label = membership.circle.label.renamed(Name::new(&typed));
                world.store.put(Entry::Circle(membership));
            }
        }
        (CircleEdit::Leave, Some(membership)) => {
            world.store.put(Entry::Circle(Membership { has_left: true, ..membership }))
        }
        (CircleEdit::Rejoin, Some(membership)) => world.store.join(membership.circle, world.clock.now),
        (CircleEdit::Delete, _) => {
            world.store.remove(&Membership::key(id));
            world.redirect = Some(Page::Home.into());
        }
        (CircleEdit::Rename | CircleEdit::Leave | CircleEdit::Rejoin, None) => {}
    }
}
