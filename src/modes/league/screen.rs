use baseball_solver::protocol::Opponent;
use yew::prelude::*;

use crate::components::{Board, BoardView, Button, Look, NewGameButton, PageFrame, TileView, tile_list};
use crate::i18n::Texts;
use crate::reducer::Route;

pub struct SeriesView {
    pub board: BoardView,
    pub opponent: Opponent,
    pub next: Next,
}

/// What follows this game.
pub enum Next {
    SameSeries,
    Opponent(Route),
    Rematch,
}

pub fn series(t: &Texts, SeriesView { board, opponent, next }: SeriesView) -> Html {
    let intro = html! {
        <>
            <h2>{ t.opponent_name(opponent) }</h2>
            <p>{ t.opponent_about(opponent) }</p>
            <p class="aside">{ format!("{} {}", t.versus.duel_in_short, t.league.first_to_two) }</p>
        </>
    };
    let ending_buttons = match next {
        Next::SameSeries => html! { <NewGameButton label={t.league.next_game} /> },
        Next::Opponent(route) => html! { <NewGameButton label={t.league.next_opponent} action={route} /> },
        Next::Rematch => html! { <NewGameButton label={t.ending.rematch} /> },
    };
    html! { <Board view={board} {intro} {ending_buttons} /> }
}

pub struct LadderView {
    pub rank: &'static str,
    pub next_name: &'static str,
    pub next_game: Route,
    pub rungs: Vec<TileView>,
}

pub fn ladder(t: &Texts, view: LadderView) -> Html {
    html! {
        <PageFrame title={t.league.name}>
            <div class="scoreboard intro">
                <p class="aside">{ t.league.your_rank }</p>
                <p class="display" data-testid="rank">{ view.rank }</p>
                <p>{ t.league.about }</p>
                <Button id="play" label={t.league.play_against.with(view.next_name)} look={Look::Main} action={view.next_game} />
            </div>
            { tile_list(&view.rungs) }
            <p class="aside">{ t.league.friendlies_about }</p>
        </PageFrame>
    }
}
