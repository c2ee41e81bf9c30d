//! What a challenge opens when there is nothing to play: a reply, or one's own challenge.

use baseball_rules::challenge::Challenge;
use yew::Html;

use super::screen::{self, ResultView};
use super::{game_id, has_guesses, route};
use crate::career::kind;
use crate::components::ColumnView;
use crate::present::{self, history};
use crate::reducer::{Context, Notice, Page, Scene};
use crate::routes;
use crate::sharing::{ShareLink, challenges, circle, own_name};

pub struct ResultPage {
    challenge: Challenge,
    shows_spoiler: bool,
}

#[derive(Clone, PartialEq)]
pub struct ShowSpoiler;

impl ResultPage {
    pub fn new(challenge: Challenge) -> Self {
        Self { challenge, shows_spoiler: false }
    }
}

impl Page for ResultPage {
    type Msg = ShowSpoiler;

    fn on_open(&mut self, cx: &mut Context) {
        if self.challenge != self.challenge.unanswered() && challenges::is_own(&self.challenge, &cx.store) {
            cx.store.edit_me(|me| me.note_reply(self.challenge.to_token()));
        }
    }

    fn handle(&mut self, _: ShowSpoiler, _: &mut Context) -> Result<(), Notice> {
        self.shows_spoiler = true;
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, challenge, store) = (scene.texts(), &self.challenge, &scene.cx.store);
        let unanswered = challenge.unanswered();
        let subject = challenges::subject(&unanswered);
        let table = circle::table(scene, &subject);
        let is_own = challenges::is_own(challenge, store);
        let played = store
            .ledger(kind::CHALLENGE, challenge.rules)
            .game(&game_id(challenge))
            .and_then(|game| game.record());
        // In a group chat, a reply also reaches friends who have yet to play.
        if !self.shows_spoiler && !is_own && played.is_none() {
            return screen::spoiler(t, route(&unanswered), table);
        }
        let is_my_reply = played.zip(challenge.reply.as_ref()).is_some_and(|(record, reply)| {
            record.card == *reply.game.card() && reply.name == own_name(scene)
        });
        let send_again = is_own
            .then(|| (ShareLink::about(scene, subject, None).view(scene), present::messages(scene, None)));
        let view = ResultView {
            rules: challenge.rules,
            secret: challenge.secret,
            table,
            long_reply: challenge.long_reply.as_ref().map(|reply| {
                let result = reply
                    .solved_in
                    .map_or(t.challenge_not_found().into(), |count| t.records_guess_count(count));
                t.board_labelled(reply.name.or(t.versus_friend()), result)
            }),
            games: columns(scene, challenge, [is_own, is_my_reply]),
            send_again,
            solo: routes::new_game(challenge.rules),
        };
        screen::result(t, view)
    }
}

/// The sender's game and the reply. `are_mine` says of each whether it is this player's, whose own stands first.
pub fn columns(scene: &Scene, challenge: &Challenge, are_mine: [bool; 2]) -> Vec<ColumnView> {
    let t = scene.texts();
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
        title: t.result_of(&name, attempt.game.card()),
        tag: attempt.assisted.then_some(t.board_assisted()),
        history: history::narrow(scene, attempt.game.card(), row_id),
    });
    columns.collect()
}
