//! One secret for each date, the same for everyone, played once.

pub mod ending;
mod screen;

use baseball_rules::link::LinkError;
use baseball_rules::{Date, Format, Game, Rules, daily};
use screen::DailyView;
use yew::Html;

use super::common::{judged, sharing};
use crate::career::season::Park;
use crate::career::{kind, season};
use crate::i18n::Texts;
use crate::present::{BoardConfig, EndingConfig, characters};
use crate::reducer::{
    BoardScene, Confirmation, Context, Deal, Destination, Fixed, GameMode, Handled, Msg, Notice, RouteError,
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
        .ok_or_else(|| RouteError::saying(Texts::daily_no_such_daily))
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

    /// The day's batter steps up once the first part has company, so that no drawing delays the first guess.
    fn at_the_plate(self, scene: &BoardScene) -> BoardConfig {
        if scene.cx.parts.records.is_none() {
            return BoardConfig { is_plate_empty: true, ..BoardConfig::default() };
        }
        let plan = Park::of_day(self.date).plan();
        BoardConfig {
            batter: Some(characters::of(plan.opponent)),
            scenery: Some(plan.scenery),
            // During play, the batter who dodges would say that he has no number.
            speech: (plan.opponent.is_some() || scene.table.card.is_over())
                .then(|| characters::line(scene, plan.opponent, None)),
            ..BoardConfig::default()
        }
    }

    fn id(self) -> String {
        format!("daily-{}-{}", self.rules, self.date)
    }

    /// Today's daily, if this is a past one and today's has yet to be finished.
    fn open_today(self, cx: &Context) -> Option<Route> {
        let today = Self { rules: daily::RULES, date: cx.clock.today };
        (self.date < today.date && cx.store.recent_record(&today.id()).is_none()).then(|| today.route())
    }
}

impl GameMode for Daily {
    type State = Game;
    type Msg = AcceptHelp;

    fn setup(&self) -> Setup {
        Setup {
            kind: Some(kind::DAILY),
            fixed: Some(Fixed { id: self.id(), day: Some(self.date) }),
            ..Setup::alone(self.route(), self.rules)
        }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        let name = match self.rules {
            daily::RULES if self.date == cx.clock.today => t.daily_name().into(),
            daily::RULES => t.daily_of_another_day().into(),
            other => t.daily_of_day(t.rules_name(other)),
        };
        let is_this_year = self.date.year() == cx.clock.today.year();
        let date = if is_this_year { t.month_and_day(self.date) } else { self.date.to_string() };
        Title::new(&name, &date).leading_to(routes::calendar(), t.daily_calendar())
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        let has_begun_somewhere =
            self.date <= cx.clock.today || Some(self.date) <= daily::latest_date(cx.clock.now);
        (!has_begun_somewhere).then(|| Destination::broken(Texts::daily_future_day))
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

    fn handle(&self, _: &mut Game, _: AcceptHelp, board: &mut Board, _: &mut Context) -> Handled {
        board.assisted = true;
        Ok(())
    }

    /// An ending counts down to the next daily.
    fn advance(&self, game: &mut Game, _: &mut Board, cx: &mut Context) {
        if game.card().is_over() {
            cx.tick_each_minute();
        }
    }

    fn view(&self, game: &Game, scene: &BoardScene) -> Html {
        let (t, cx) = (scene.t, scene.cx);
        let is_summed_up = game.card().is_over() && self.rules == daily::RULES;
        let links = if is_summed_up { cx.parts.links } else { None };
        if let Some(milestone) = links.and_then(|links| (links.milestone)(scene, self.date)) {
            return milestone;
        }
        let today = self.open_today(cx);
        let is_sent = cx.store.me().is_some_and(|me| me.sent_day >= Some(self.date));
        let is_on_time = scene.table.asks_before_help;
        let help_would_cost = is_on_time && !scene.board.assisted;
        let hint_key = help_would_cost
            .then(|| Confirmation::new(t.daily_ask_hint(), t.daily_take_hint(), Msg::Hint).into());
        let ending =
            EndingConfig { hides_review: is_summed_up, hides_bests: is_summed_up, ..EndingConfig::default() };
        let view = DailyView {
            board: present::board(scene, BoardConfig { hint_key, ending, ..self.at_the_plate(scene) }),
            summary: links.map(|links| (links.day_summary)(scene, self.date)).unwrap_or_default(),
            season: if season::has_begun(&cx.store) { t.season_next_stage() } else { t.season_start() },
            let_assist_in: (help_would_cost && scene.settings.assist)
                .then(|| Confirmation::new(t.daily_ask_assist(), t.daily_use_assist(), Msg::own(AcceptHelp))),
            is_past: !is_on_time,
            is_early: self.date > cx.clock.today,
            sharing: sharing(scene, game, !is_sent && today.is_none()),
            is_sent,
            today,
        };
        screen::daily(t, self.rules, view)
    }
}
