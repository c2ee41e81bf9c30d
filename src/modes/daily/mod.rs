//! One secret for each date, the same for everyone, played once.

pub mod calendar;

use std::{collections::BTreeSet, convert::Infallible, fmt};

use baseball_rules::{Date, Format, Game, Preset, Rules, circle::Subject, daily, link::LinkError};

use super::{Deal, Fixed, Mode, Move, Offer, Section, Setup, Shelf, circles, judged, path, solo::Solo};
use crate::{
    i18n::{Texts, duration},
    message::{Msg, Notice},
    present::{BoardScene, Scene, parts},
    route::{Page, Route, RouteError},
    store::{Ledger, Store, Summary, Verdict},
    table::Table,
    view::{Block, BoardView, Confirmation, Control, Icon, LinkTile, Text, Title},
    world::World,
};

pub const SHELF: Shelf = Shelf::new("daily", |t| t.kind_daily).with_streaks(streaks, |t| t.days_running);

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub rules: Rules,
    /// `None` stands for today.
    pub date: Option<Date>,
}

/// The current and the best run of days with an unassisted win that was begun by its own date.
fn streaks(ledger: &Ledger, today: Date) -> (u32, u32) {
    let today = today.ordinal();
    // A day that has not come yet was played with the clock set ahead.
    let counts = |game: &&Summary| {
        game.verdict == Verdict::Won && !game.assisted && !game.is_late() && game.day <= today
    };
    let days: BTreeSet<u32> = ledger.games.iter().filter(counts).map(|game| game.day).collect();
    let (mut run, mut best, mut last_day) = (0, 0, 0);
    for day in days {
        run = if day == last_day + 1 { run + 1 } else { 1 };
        best = best.max(run);
        last_day = day;
    }
    let today_is_open = ledger.games.iter().all(|game| game.day != today);
    (if last_day + u32::from(today_is_open) >= today { run } else { 0 }, best)
}

fn result(store: &Store, rules: Rules, date: Date) -> Option<Summary> {
    let day = date.ordinal();
    store.ledger(SHELF.kind, rules).games.iter().rfind(|game| game.day == day).cloned()
}

/// Whether a text is the start of a date. `2026-12-2` must not pass for the second of December.
fn is_cut_short(date: &str) -> bool {
    const SHAPE: &str = "0000-00-00";
    let fits = |(byte, shape): (u8, u8)| if shape == b'-' { byte == shape } else { byte.is_ascii_digit() };
    (1..SHAPE.len()).contains(&date.len()) && date.bytes().zip(SHAPE.bytes()).all(fits)
}

fn countdown(scene: &Scene) -> Block {
    let left = duration(scene.world.clock.seconds_to_midnight.into());
    Text::aside(scene.t.with(scene.t.next_daily, &left)).id("countdown").into()
}

/// `#359`, or the date of a daily that has no number.
fn number(date: Date) -> String {
    daily::number(date).map_or(date.to_string(), |number| format!("#{number}"))
}

impl Daily {
    fn on(rules: Rules, date: Date) -> Self {
        Self { rules, date: Some(date) }
    }

    /// How today's game stands.
    fn tile(self, scene: &Scene) -> LinkTile {
        let (t, store, today) = (scene.t, &scene.world.store, scene.world.clock.today);
        let is_begun = store.board(&self.to_string()).is_some_and(|board| !board.is_untouched());
        let (state, verb) = match result(store, self.rules, today) {
            Some(game) if game.verdict == Verdict::Won => (t.with(t.solved_in, &game.guesses), t.see_result),
            Some(_) => (t.not_found_today.into(), t.see_result),
            None if is_begun => (t.in_progress.into(), t.keep_playing),
            None => (t.with(t.daily_ready, &self.rules.length()), t.play_ball),
        };
        let (streak, _) = streaks(&store.ledger(SHELF.kind, self.rules), today);
        let title = t.with(t.daily_of, &t.rules_name(self.rules));
        LinkTile {
            tag: (streak > 0).then(|| t.with(t.days_running, &streak)),
            aside: Some(verb.into()),
            ..LinkTile::new(Icon::Ball, &title, &state, self)
        }
    }
}

impl Mode for Daily {
    type State = Game;
    type Command = Infallible;
    const SHELF: Option<Shelf> = Some(SHELF);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        let rest = path::after(path, "daily")?;
        let (rules, date) = rest.split_once('/').unwrap_or((rest, ""));
        let rules = if rules.is_empty() { Some(Preset::Classic.rules()) } else { rules.parse().ok() };
        if is_cut_short(date) {
            return Some(Err(RouteError::Link(LinkError::Damaged)));
        }
        let date = (!date.is_empty()).then(|| date.parse()).transpose().ok();
        let found = rules.filter(|&rules| daily::exists_for(rules)).zip(date);
        Some(found.map(|(rules, date)| Self { rules, date }).ok_or(RouteError::NoSuchDay))
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let (t, today) = (scene.t, scene.world.clock.today);
        let [classic, rookie] = daily::PRESETS.map(|preset| Self::on(preset.rules(), today).tile(scene));
        let past = LinkTile::new(Icon::Calendar, t.calendar, t.calendar_about, Page::Calendar);
        let classic = LinkTile { title: format!("{} {}", t.daily, number(today)), ..classic }.id("today");
        Section::Today.offers([classic, LinkTile { icon: Icon::Cap, aside: None, ..rookie }, past])
    }

    fn title(&self, t: &Texts) -> Title {
        let (name, detail) =
            (t.with(t.daily_of, &t.rules_name(self.rules)), t.month_and_day(self.date.unwrap_or_default()));
        Title {
            link: Some(Control::new(t.calendar, Route::from(Page::Calendar))),
            ..Title::new(&name, detail)
        }
    }

    fn setup(&self) -> Setup {
        let fixed =
            self.date.map(|date| Fixed { id: format!("daily-{}-{date}", self.rules), day: Some(date) });
        Setup { fixed, ..Setup::new(self, self.rules, Format::Solo) }
    }

    fn resolve(&self, world: &World) -> Route {
        match self.date.unwrap_or(world.clock.today) {
            date if date > world.clock.today && Some(date) > daily::latest_date(world.clock.now) => {
                Route::Broken(RouteError::FutureDay)
            }
            date => Self::on(self.rules, date).into(),
        }
    }

    fn deal(&self, deal: Deal<Game>, _: &mut World) -> Result<Option<Game>, Notice> {
        let secret = self.date.and_then(|date| daily::secret(self.rules, date));
        Ok(secret.map(|secret| judged::once(self.rules, secret, deal.record)))
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.rules, Format::Solo)
    }

    fn table(&self, game: &Game, world: &World) -> Option<Table> {
        let began = world
            .store
            .board(&self.to_string())
            .and_then(|board| board.began)
            .map_or(world.clock.today, |start| start.day);
        Some(Table {
            allows_hard_mode: true,
            asks_before_help: self.date >= Some(began),
            ..judged::table(game, world)
        })
    }

    fn make(&self, game: &mut Game, the_move: Move, table: &Table, _: &mut World) -> Result<(), Notice> {
        judged::make(game, the_move, table)
    }

    fn dress(&self, _: &Game, scene: &BoardScene, view: &mut BoardView) {
        let (t, today, is_on_time) = (scene.t, scene.world.clock.today, scene.table.asks_before_help);
        let date = self.date.unwrap_or(today);
        let subject = Subject::Daily(self.rules, date);
        circles::show_table(scene, &subject, view);
        let is_todays_open = date < today && result(&scene.world.store, self.rules, today).is_none();
        let todays =
            is_todays_open.then(|| Control::new(t.play_today, Route::from(Self::on(self.rules, today))));
        let Some(ending) = &mut view.ending else {
            if is_on_time && !scene.board.assisted {
                view.ask_before_hint(Confirmation::new(t.ask_hint, t.take_hint, Msg::Hint));
                let let_in = Control::new(
                    t.use_assist,
                    Confirmation::new(t.ask_assist, t.use_assist, Msg::AcceptHelp),
                );
                view.intro.extend(
                    scene
                        .settings
                        .assist
                        .then(|| Block::Advice(t.assist_is_off.into(), let_in.id("use-assist"))),
                );
            }
            // A page that was left open overnight must not pass for today's.
            if !is_on_time {
                view.intro.push(Block::aside(t.past_daily));
                view.intro.extend(todays.map(Block::from));
            }
            view.intro.extend((date > today).then(|| Block::aside(t.early_daily)));
            view.intro.splice(0..0, parts::way_to_real_browser(scene, t.in_app_streak));
            return;
        };
        let number = number(date);
        let parcel = scene.result_parcel(
            t.share,
            "share",
            &format!("{} {number}", t.rules_name(self.rules)),
            self.clone().into(),
        );
        let parcel = circles::address_parcel(scene, subject, parcel);
        if let Some(todays) = todays {
            ending.next = todays.main().id("new-game").shortcut("N");
            return parcel.offer(scene, view);
        }
        ending.next.action = Route::from(Solo(self.rules)).into();
        ending.details.push(countdown(scene));
        parcel.lead(scene, view);
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "daily/{}", self.rules)?;
        self.date.map_or(Ok(()), |date| write!(f, "/{date}"))
    }
}
