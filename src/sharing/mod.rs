//! Sending a link to friends, and the circle of results that travels in it.

mod award;
pub mod challenges;
pub mod circle;
mod link;
pub mod own_results;
mod picture;
mod result;
mod screen;
pub mod tables;

pub use award::{Emblem, award};
use baseball_rules::circle::Subject;
use baseball_rules::{Game, Name, Seat};
pub use circle::Audience;
pub use link::ShareLink;
pub use picture::picture;
pub use screen::{ShareView, copy_button, name_field, qr_code, send_button, share_controls};

use crate::components::Look;
use crate::reducer::{BoardScene, Context, Handled, Model, Scene, Sharing, Task};
use crate::routes;
use crate::store::Sent;

/// What sharing puts on the board of the game at `subject`. `look` says whether sending is its ending's main button.
pub fn on_board(scene: &BoardScene, subject: Subject, look: Look) -> Sharing {
    if scene.table.task != Task::Over {
        return Sharing { strip: circle::strip(scene, &subject), ..Sharing::default() };
    }
    let (table, ways) = (circle::table(scene, &subject), routes::share(&subject));
    screen::on_ending(scene.t, &ShareLink::about(scene, subject, None).view(scene), look, ways, table)
}

/// For a game that has an address of its own, or else that can be sent as a challenge once it is over.
pub fn of_game(scene: &BoardScene, game: &Game, is_main: bool) -> Sharing {
    let as_challenge =
        || Some(challenges::subject(&challenges::new(scene, game.revealed(Seat::First)?, game)));
    let subject = match scene.route.path().parse() {
        Ok(Subject::Challenge(challenge)) if game.card().is_over() => {
            Some(challenges::subject(&challenge.answered(own_name(scene), scene.board.assisted, game)))
        }
        subject => subject.ok().or_else(as_challenge),
    };
    subject.map(|subject| on_board(scene, subject, Look::main_if(is_main))).unwrap_or_default()
}

pub fn introduce(model: &mut Model) -> Handled {
    if model.cx.store.me().is_none() && model.table().is_some_and(|table| table.task == Task::Over) {
        model.cx.ensure_me()?;
    }
    Ok(())
}

pub fn note_sent(cx: &mut Context, Sent { circle, own_challenge, day }: &Sent) {
    let name = cx.store.settings().name();
    cx.store.edit_me(|me| {
        me.has_shared = true;
        me.sent_day = me.sent_day.max(*day);
        me.label = me.label.renamed(name);
        if let Some(id) = own_challenge {
            me.note_challenge(id.clone());
        }
    });
    if let Some(circle) = circle {
        cx.store.join(circle.clone(), cx.clock.now);
    }
}

/// The player's name, or the one that stands in for it.
pub fn own_name(scene: &Scene) -> Name {
    let name = &scene.settings.name();
    scene.store.me().map_or(name.clone(), |me| Name::new(&scene.t.name_of(name, me.id)))
}
