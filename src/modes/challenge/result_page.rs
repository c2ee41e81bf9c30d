//! What a challenge opens when there is nothing to play: a reply, or one's own challenge.

use baseball_rules::challenge::Challenge;
use yew::Html;

use super::screen::ResultView;
use super::{game_id, has_guesses, route, screen};
use crate::career::kind;
use crate::components::ColumnView;
use crate::present::history;
use crate::reducer::{Context, Handled, Page, Scene};
use crate::sharing::{ShareLink, challenges, circle, own_name};

pub struct ResultPage {
    pub challenge: Challenge,
    pub shows_spoiler: bool,
}

#[derive(Clone, PartialEq)]
pub struct ShowSpoiler;

impl Page for ResultPage {
    type Msg = ShowSpoiler;

    fn on_open(&mut self, cx: &mut Context) {
        if self.challenge != self.challenge.unanswered() && challenges::is_own(&self.challenge, &cx.store) {
            cx.store.edit_me(|me| me.note_reply(self.challenge.to_token()));
        }
    }

    fn handle(&mut self, _: ShowSpoiler, _: &mut Context) -> Handled {
        self.shows_spoiler = true;
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, challenge, store) = (scene.t, &self.challenge, scene.store);
        let unanswered = challenge.unanswered();
        let subject = challenges::subject(&unanswered);
        let table = circle::table(scene, &subject);
        let is_own = challenges::is_own(challenge, store);
        let played = store
            .ledger(&kind::CHALLENGE, challenge.rules)
            .game(&game_id(challenge))
            .and_then(|game| game.record());
        // In a group chat, a reply also reaches friends who have yet to play.
        if !self.shows_spoiler && !is_own && played.is_none() {
            return screen::spoiler(t, route(&unanswered), table);
        }
        let is_my_reply = played.zip(challenge.reply.as_ref()).is_some_and(|(record, reply)| {
            record.card == *reply.game.card() && reply.name == own_name(scene)
        });
        let view = ResultView {
            rules: challenge.rules,
            secret: challenge.secret,
            table,
            long_reply: challenge.long_reply.as_ref().map(|reply| {
                t.board_labelled(
                    t.others_name(reply.name.or(t.versus_friend())),
                    t.pitches_to_find(reply.solved_in),
                )
            }),
            games: columns(scene, challenge, [is_own, is_my_reply]),
            send_again: is_own.then(|| ShareLink::about(scene, subject, None).controls(scene)),
        };
        screen::result(t, view)
    }
}

/// The sender's game and the reply. `are_mine` says of each whether it is this player's, whose own stands first.
pub fn columns(scene: &Scene, challenge: &Challenge, are_mine: [bool; 2]) -> Vec<ColumnView> {
    let t = scene.t;
    let sender = challenge.sender.as_ref().filter(|sender| has_guesses(sender));
    let mut games = [
        (sender, t.challenge_sender(), are_mine[0]),
        (challenge.reply.as_ref(), t.versus_friend(), are_mine[1]),
    ];
    if are_mine == [false, true] {
        games.reverse();
    }
    let games = games.into_iter().filter_map(|(attempt, unnamed, is_mine)| {
        attempt.map(|attempt| {
            (attempt, if is_mine { t.turns_you().into() } else { t.others_name(attempt.name.or(unnamed)) })
        })
    });
    let columns = games.zip(["row", "friend-row"]).map(|((attempt, name), row_id)| ColumnView {
        tag: attempt.assisted.then_some(t.board_assisted()),
        ..history::column(scene, t.result_of(&name, attempt.game.card()), attempt.game.card(), row_id)
    });
    columns.collect()
}
