//! Friends at one table hunt the same secret, each on their own device. The code is all that they share.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Format, Game, Rules, Seat, TableCode};
use yew::Html;

use super::common::judged;
use crate::career::kind;
use crate::i18n::{Texts, duration};
use crate::present::BoardConfig;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, Fixed, GameMode, Notice, RouteError, Setup, Table, Title, path,
};
use crate::{present, routes};

const STEM: &str = "table";

pub fn open(path: &str) -> Option<Destination> {
    let asked = path::after(path, STEM)?;
    let rules = if asked.is_empty() { Ok(Rules::ROOKIE) } else { asked.parse() };
    Some(match (rules, asked.parse()) {
        (Ok(rules), _) => Destination::game(SameTable { code: TableCode::first(rules), is_drawn: false }),
        (_, Ok(code)) => Destination::game(SameTable { code, is_drawn: true }),
        _ if asked.len() == TableCode::LENGTH => Destination::broken(Texts::table_mistyped),
        _ => Destination::Broken(RouteError::unknown_rules()),
    })
}

struct SameTable {
    code: TableCode,
    /// Otherwise the route named only rules, and leads on to a new table.
    is_drawn: bool,
}

fn game_id(code: TableCode) -> String {
    format!("{STEM}-{code}")
}

fn draw(rules: Rules, cx: &mut Context) -> Destination {
    let Some(mut code) = TableCode::draw(rules, &mut cx.dice) else {
        return Destination::broken(Texts::app_no_randomness);
    };
    while cx.store.recent_record(&game_id(code)).is_some() {
        code = code.next();
    }
    Destination::Elsewhere(routes::table(code))
}

impl GameMode for SameTable {
    type State = Game;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        Setup {
            stem: Some(STEM.into()),
            kind: Some(kind::SOLO),
            fixed: Some(Fixed { id: game_id(self.code), day: None }),
            ..Setup::alone(routes::table(self.code), self.code.rules())
        }
    }

    fn title(&self, cx: &Context) -> Title {
        Title::new(cx.texts().table_name(), cx.texts().rules_name(self.code.rules()))
    }

    fn redirect(&self, _: &Context) -> Option<Destination> {
        let rules = self.code.rules();
        (!self.is_drawn).then(|| Destination::depends(move |cx| draw(rules, cx)))
    }

    fn deal(&self, deal: Deal<Game>, _: &mut Context) -> Result<Option<Game>, Notice> {
        Ok(Some(judged::once(self.code.rules(), self.code.secret(), deal.record)))
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.code.rules(), Format::Solo)
    }

    fn table(&self, game: &Game, cx: &Context) -> Option<Table> {
        Some(Table { allows_help: false, ..judged::table(game, cx) })
    }

    fn view(&self, game: &Game, scene: &BoardScene) -> Html {
        let (t, link) = (scene.t, scene.cx.link_to(&routes::table(self.code)));
        let record =
            scene.store.recent_record(&scene.board.id).filter(|record| record.card.solved(Seat::First));
        let result = record
            .map(|record| [t.records_guess_count(game.card().rows.len()), duration(record.millis / 1000)]);
        let board = present::board(scene, BoardConfig::default());
        screen::table(t, board, self.code.to_string(), link, result, routes::table(self.code.next()))
    }
}
