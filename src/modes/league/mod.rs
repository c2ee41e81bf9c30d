//! The league: a short series of duels against each opponent in turn.

mod ladder;

use std::{convert::Infallible, fmt};

use baseball_rules::{Preset, Seat};
use baseball_solver::protocol::{Opponent, Question};
pub use ladder::Ladder;
use ladder::WINS;

use super::{
    Contest, Deal, Mode, Move, Offer, Section, Setup, Shelf, dodge, judged, path,
    rival::{self, Match, Rival},
};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::Board,
    table::Table,
    view::{Block, BoardView, Control, Icon, LinkTile, PageView, Title},
    world::World,
};

const CONTEST: Contest = Contest::Duel(Preset::Rookie.rules());

#[derive(Clone, Debug, PartialEq)]
pub enum League {
    Table,
    Series(Opponent),
    /// Leads to a game that does not count for the league.
    Friendly(Opponent),
}

impl Mode for League {
    type State = Match;
    type Command = Infallible;

    const SHELF: Option<Shelf> = Some(rival::SHELF);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        let rest = path::after(path, "league")?;
        let game = match path::after(rest, "friendly") {
            Some(id) => Opponent::with_id(id).map(Self::Friendly),
            None => Opponent::with_id(rest).map(Self::Series),
        };
        Some(Ok(game.unwrap_or(Self::Table)))
    }

    fn offers(Scene { t, world, .. }: &Scene) -> Vec<Offer> {
        let ladder = Ladder::of(&world.store);
        let face = Icon::Face(ladder.next().map_or(dodge::FACE, Opponent::id));
        let tile = LinkTile::new(face, t.league, t.league_in_short, Self::Table).id("league");
        Section::League.offers([LinkTile { tag: Some(t.ranks[ladder.steps].into()), ..tile }])
    }

    fn title(&self, t: &Texts) -> Title {
        let detail = if let Self::Series(opponent) = self { t.opponent_name(*opponent) } else { "" };
        Title {
            link: Some(Control::new(t.league, Route::from(Self::Table))),
            ..Title::new(t.league, detail.into())
        }
    }

    fn setup(&self) -> Setup {
        match self {
            Self::Series(_) => Setup::new(self, CONTEST.rules(), CONTEST.format()),
            Self::Table | Self::Friendly(_) => Setup::default(),
        }
    }

    fn arrive(&self, world: &mut World) {
        if let &Self::Friendly(opponent) = self {
            world.store.configure(|settings| settings.opponent = Some(opponent));
        }
    }

    fn resolve(&self, world: &World) -> Route {
        match *self {
            Self::Friendly(_) => Rival(CONTEST).into(),
            Self::Series(opponent) if Ladder::of(&world.store).next().is_some_and(|next| next < opponent) => {
                Self::Table.into()
            }
            Self::Series(_) | Self::Table => self.clone().into(),
        }
    }

    fn deal(&self, deal: Deal<Match>, world: &mut World) -> Result<Option<Match>, Notice> {
        let &Self::Series(opponent) = self else { return Ok(None) };
        let (ladder, mut state) = (Ladder::of(&world.store), Match::deal(CONTEST, deal.previous, world)?);
        state.opponent = Some(opponent);
        state.series = Some(ladder.series).filter(|_| ladder.next() == Some(opponent));
        Ok(Some(state))
    }

    fn accepts(&self, state: &Match) -> bool {
        judged::is_under(&state.game, CONTEST.rules(), CONTEST.format())
    }

    fn table(&self, state: &Match, world: &World) -> Option<Table> {
        Some(state.table(world))
    }

    fn make(
        &self,
        state: &mut Match,
        the_move: Move,
        table: &Table,
        world: &mut World,
    ) -> Result<(), Notice> {
        state.make(the_move, table, world)
    }

    fn question(&self, state: &Match, board: &Board, world: &World) -> Option<Question> {
        state.question(board, world)
    }

    fn advance(&self, state: &mut Match, board: &mut Board, world: &mut World) {
        state.advance(board, world);
    }

    fn dress(&self, state: &Match, scene: &BoardScene, view: &mut BoardView) {
        let (t, opponent) = (scene.t, state.opponent(scene.world));
        let portrait = Block::Portrait(opponent.id(), t.opponent_name(opponent), t.opponent_about(opponent));
        view.intro = vec![portrait, Block::aside(format!("{} {}", t.duel_in_short, t.first_to_two))];
        state.dress(scene, view);
        let Some((ending, series)) = view.ending.as_mut().zip(state.series) else { return };
        let (wins, ladder) = (series.with(scene.table.card.outcome()).wins, Ladder::of(&scene.world.store));
        if wins[Seat::First] == WINS {
            ending.cheers.push(t.with(t.promoted, &t.ranks[ladder.steps]));
            ending.next =
                Control::new(t.next_opponent, ladder.next_game()).main().id("new-game").shortcut("N");
        } else if wins[Seat::Second] == WINS {
            ending.figures = Some(t.series_lost.into());
        } else {
            ending.next.label = t.next_game.into();
        }
    }

    fn page(&self, scene: &Scene) -> Option<PageView> {
        Some(ladder::page(scene))
    }
}

impl fmt::Display for League {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Table => f.write_str("league"),
            Self::Series(opponent) => write!(f, "league/{}", opponent.id()),
            Self::Friendly(opponent) => write!(f, "league/friendly/{}", opponent.id()),
        }
    }
}
