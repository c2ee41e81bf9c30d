//! Two people, passing one device.

mod screen;

use baseball_rules::{Game, Preset, Seat, Series};
use yew::Html;

use super::common::contest::{Contest, ResetSeries};
use super::common::judged;
use crate::career::kind;
use crate::present::{BoardConfig, EndingConfig};
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Notice, Setup, Table, Task, Title,
};
use crate::store::{Board, Terms, Verdict};
use crate::{present, routes};

pub fn open(path: &str) -> Option<Destination> {
    Some(Destination::of(Contest::parse(path, Preset::Showdown.rules())?.map(OneDevice), Destination::game))
}

struct OneDevice(Contest);

impl GameMode for OneDevice {
    type State = Game;
    type Msg = ResetSeries;

    fn setup(&self) -> Setup {
        Setup { kind: Some(kind::PERSON), ..self.0.setup("") }
    }

    fn title(&self, cx: &Context) -> Title {
        self.0.title(cx.texts())
    }

    fn deal(&self, deal: Deal<Game>, cx: &mut Context) -> Result<Option<Game>, Notice> {
        self.0.deal(deal.previous, cx).map(Some)
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.0.rules(), self.0.format())
    }

    fn table(&self, game: &Game, cx: &Context) -> Option<Table> {
        let (t, names, table) = (cx.texts(), cx.store.settings().names, judged::table(game, cx));
        let holder = if table.task == Task::Over { None } else { game.chooser().or(game.card().turn()) };
        Some(Table {
            seat: holder.unwrap_or_default(),
            names: Seat::BOTH.map(|seat| names[seat].or(&t.player_in(seat)).into()),
            terms: Terms { names, ..Terms::default() },
            own_secret: None,
            is_shared: true,
            allows_help: false,
            ..table
        })
    }

    fn handle(&self, _: &mut Game, _: ResetSeries, board: &mut Board, _: &mut Context) -> Handled {
        board.series = Series::default();
        Ok(())
    }

    fn view(&self, game: &Game, scene: &BoardScene) -> Html {
        let table = scene.table;
        // Unless it is a draw, somebody at this screen has won.
        let is_win = Some(table.verdict() != Some(Verdict::Draw));
        let ending = EndingConfig { is_win, hides_review: true, ..EndingConfig::default() };
        let reviewed = Seat::BOTH.into_iter().filter(|&seat| table.tries(seat) > 0);
        let reviews =
            reviewed.map(|seat| (&*table.names[seat], routes::review(&scene.board.id, seat))).collect();
        let board = present::board(scene, BoardConfig { ending, ..BoardConfig::default() });
        let intro = self.0.intro(scene, screen::name_fields(scene.t, &scene.settings.names));
        screen::one_device(scene.t, board, intro, game.chooser() == Some(Seat::Second), reviews)
    }
}
