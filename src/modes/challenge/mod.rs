//! A friend's secret, from a link. The link that is sent back opens both games, side by side.

mod compose;
mod result_page;
mod screen;

use std::convert::Infallible;

use baseball_rules::challenge::{Attempt, Challenge};
use baseball_rules::{Format, Game, Rules};
use compose::Compose;
use result_page::ResultPage;
use yew::Html;

use super::common::{judged, sharing};
use crate::career::kind;
use crate::i18n::Texts;
use crate::present::BoardConfig;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, Fixed, GameMode, Notice, Setup, Table, Task, Title, path,
};
use crate::routes::Route;
use crate::sharing::{challenges, own_name};
use crate::{present, routes};

/// A friend's link. It is kept apart from [`open`], so that the game can start before the code that shares has come.
pub fn open_link(path: &str) -> Option<Destination> {
    Some(Destination::of(Challenge::from_token(path::token_after(path, "c")?), |challenge| {
        if challenge == challenge.unanswered() {
            Destination::game(Hunt(challenge))
        } else {
            to_result(&challenge)
        }
    }))
}

pub fn open(path: &str) -> Option<Destination> {
    if let Some(token) = path::token_after(path, "result") {
        let page = |challenge| Destination::page(ResultPage { challenge, shows_spoiler: false });
        return Some(Destination::of(Challenge::from_token(token), page));
    }
    Destination::game_under(path, compose::STEM, Rules::CLASSIC, Compose)
}

fn to_result(challenge: &Challenge) -> Destination {
    Destination::Elsewhere(routes::challenge_result(&challenge.to_token()))
}

fn route(challenge: &Challenge) -> Route {
    routes::challenge(&challenge.to_token())
}

fn game_id(challenge: &Challenge) -> String {
    format!("challenge-{}", challenge.id())
}

/// Playing a challenge that has no reply yet.
struct Hunt(Challenge);

impl GameMode for Hunt {
    type State = Game;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        Setup {
            board: format!("c/{}", self.0.id()),
            kind: Some(kind::CHALLENGE),
            fixed: Some(Fixed { id: game_id(&self.0), day: None }),
            ..Setup::alone(route(&self.0), self.0.rules)
        }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        Title::new(t.challenge_name(), t.rules_name(self.0.rules))
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        challenges::is_own(&self.0, &cx.store).then(|| to_result(&self.0))
    }

    fn deal(&self, deal: Deal<Game>, _: &mut Context) -> Result<Option<Game>, Notice> {
        Ok(Some(judged::once(self.0.rules, self.0.secret, deal.record)))
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.0.rules, Format::Solo)
    }

    fn table(&self, game: &Game, cx: &Context) -> Option<Table> {
        Some(Table { allows_hard_mode: true, ..judged::table(game, cx) })
    }

    fn view(&self, game: &Game, scene: &BoardScene) -> Html {
        let (t, is_over) = (scene.t, scene.table.task == Task::Over);
        let shared = if is_over {
            self.0.answered(own_name(scene), scene.board.assisted, game)
        } else {
            self.0.clone()
        };
        let prompt = (!is_over).then(|| introduction(t, self.0.sender.as_ref()));
        let shows_both = is_over && self.0.sender.as_ref().is_some_and(has_guesses);
        let board = present::board(scene, BoardConfig { prompt, ..BoardConfig::default() });
        let both_games = shows_both.then(|| result_page::columns(scene, &shared, [false, true]));
        // A duel has no help in it.
        let send_back =
            (shared.reply.is_some() && !scene.board.assisted).then(|| routes::send_back(&shared.to_token()));
        screen::challenge(t, board, self.0.rules, both_games, send_back, sharing(scene, game, true))
    }
}

/// A sender's game with no guesses only carries their name.
fn has_guesses(attempt: &Attempt) -> bool {
    !attempt.game.card().rows.is_empty()
}

/// Who sent it, and how they did if they played it.
fn introduction(t: &Texts, sender: Option<&Attempt>) -> String {
    match sender {
        Some(sender) if has_guesses(sender) => {
            let result = t.result_of(&t.others_name(sender.name.or(t.versus_friend())), sender.game.card());
            if sender.assisted { format!("{result} ({})", t.board_assisted()) } else { result }
        }
        _ => t.challenge_challenged_by(
            sender.map_or(t.versus_friend(), |sender| sender.name.or(t.versus_friend())),
        ),
    }
}
