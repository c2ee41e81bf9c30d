//! One secret for each date, the same for everyone, played once.

mod screen;

use baseball_rules::link::LinkError;
use baseball_rules::{Date, Format, Game, Rules, daily};
use screen::DailyView;
use yew::Html;

use super::common::{judged, sharing};
use crate::career::kind;
use crate::present::BoardConfig;
use crate::reducer::{
    BoardScene, Confirmation, Context, Deal, Destination, Fixed, GameMode, Move, Msg, Notice, RouteError,
    Setup, Table, Title, path,
};
use crate::routes::Route;
use crate::store::Board;
use crate::{present, routes};

pub fn open(path: &str) -> Option<Destination> {
    Some(Destination::of(parse(path::after(path, "daily")?), |(rules, date)| match date {
        Some(date) => Destination::game(Daily { rules, date }),
        None => Destination::depends(move |cx| Destination::game(Daily { rules, date: cx.clock.today })),
    }))
}

/// Reads `RULES/DATE`. With no date it is today's.
fn parse(path: &str) -> Result<(Rules, Option<Date>), RouteError> {
    let (rules, date) = path.split_once('/').unwrap_or((path, ""));
    if is_cut_short(date) {
        return Err(LinkError::Damaged.into());
    }
    let rules = if rules.is_empty() { Some(daily::RULES) } else { rules.parse().ok() };
    let date = if date.is_empty() { Some(None) } else { date.parse().ok().map(Some) };
    rules
        .filter(|&rules| daily::exists_for(rules))
        .zip(date)
        .ok_or_else(|| RouteError::new(|t| t.daily_no_such_daily().into()))
}

/// Whether a text is the start of a date. `2026-12-2` must not pass for the second of December.
fn is_cut_short(date: &str) -> bool {
    const SHAPE: &str = "0000-00-00";
    let fits = |(byte, shape): (u8, u8)| if shape == b'-' { byte == shape } else { byte.is_ascii_digit() };
    (1..SHAPE.len()).contains(&date.len()) && date.bytes().zip(SHAPE.bytes()).all(fits)
}

#[derive(Clone, Copy)]
struct Daily {
    rules: Rules,
    date: Date,
}

/// Lets the assist into a game that help would cost its place in the streak.
#[derive(Clone, PartialEq)]
struct AcceptHelp;

impl Daily {
    fn route(self) -> Route {
        routes::daily(self.rules, self.date)
    }

    fn id(self) -> String {
        format!("daily-{}-{}", self.rules, self.date)
    }

    /// Today's daily, if this is a past one and today's has yet to be finished.
    fn open_today(self, cx: &Context) -> Option<Route> {
        let today = Self { rules: daily::RULES, date: cx.clock.today };
        (self.date < today.date && cx.store.recent_record(&today.id()).is_none()).then(|| today.route())
    }

    /// Where the ending leads, if not to sharing.
    fn next_step(self, scene: &BoardScene) -> Option<(&'static str, Route)> {
        let today = self.open_today(scene.cx).map(|route| (scene.texts().daily_play_today(), route));
        scene.remarks().next_step.or(today)
    }
}

impl GameMode for Daily {
    type State = Game;
    type Msg = AcceptHelp;

    fn setup(&self) -> Setup {
        Setup {
            rules: Some(self.rules),
            format: Some(Format::Solo),
            kind: Some(kind::DAILY),
            fixed: Some(Fixed { id: self.id(), day: Some(self.date) }),
            ..Setup::at(self.route())
        }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        let name = if self.rules == daily::RULES {
            t.daily_name().into()
        } else {
            t.daily_of_day(t.rules_name(self.rules))
        };
        let title = Title::new(&name, &t.month_and_day(self.date));
        Title { link: Some((routes::calendar(), t.daily_calendar())), ..title }
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        let has_begun_somewhere =
            self.date <= cx.clock.today || Some(self.date) <= daily::latest_date(cx.clock.now);
        (!has_begun_somewhere).then(|| Destination::Broken(RouteError::new(|t| t.daily_future_day().into())))
    }

    fn deal(&self, deal: Deal<Game>, _: &mut Context) -> Result<Option<Game>, Notice> {
        Ok(daily::secret(self.rules, self.date).map(|secret| judged::once(self.rules, secret, deal.record)))
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.rules, Format::Solo)
    }

    fn table(&self, game: &Game, cx: &Context) -> Option<Table> {
        let began = cx.store.board(self.route().path()).and_then(|board| board.began);
        let is_on_time = self.date >= began.map_or(cx.clock.today, |start| start.day);
        Some(Table { allows_hard_mode: true, asks_before_help: is_on_time, ..judged::table(game, cx) })
    }

    fn apply_move(
        &self,
        game: &mut Game,
        the_move: Move,
        table: &Table,
        _: &mut Context,
    ) -> Result<(), Notice> {
        judged::apply_move(game, the_move, table)
    }

    fn handle(&self, _: &mut Game, _: AcceptHelp, board: &mut Board, _: &mut Context) -> Result<(), Notice> {
        board.assisted = true;
        Ok(())
    }

    fn view(&self, game: &Game, scene: &BoardScene) -> Html {
        let (t, cx, next) = (scene.texts(), scene.cx, self.next_step(scene));
        let is_on_time = scene.table.asks_before_help;
        let help_would_cost = is_on_time && !scene.board.assisted;
        let hint_key = help_would_cost
            .then(|| Confirmation::new(t.daily_ask_hint(), t.daily_take_hint(), Msg::Hint).into());
        let view = DailyView {
            board: present::board(scene, BoardConfig { hint_key, ..BoardConfig::default() }),
            let_assist_in: (help_would_cost && scene.settings.assist)
                .then(|| Confirmation::new(t.daily_ask_assist(), t.daily_use_assist(), Msg::own(AcceptHelp))),
            is_past: !is_on_time,
            is_early: self.date > cx.clock.today,
            today: self.open_today(cx),
            solo: routes::new_game(self.rules),
            sharing: sharing(scene, game, next.is_none()),
            next,
        };
        screen::daily(t, view)
    }
}
