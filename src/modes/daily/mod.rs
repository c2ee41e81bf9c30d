//! One secret for each date, the same for everyone, played once.

pub mod calendar;

use std::{collections::BTreeSet, convert::Infallible, fmt};

use baseball_rules::{Date, Format, Game, Preset, Rules, daily};

use super::{Deal, Fixed, Mode, Move, Offer, Section, Setup, Shelf, judged, path, solo::Solo};
use crate::{
    i18n::{Texts, duration},
    message::{Msg, Notice},
    present::{BoardScene, Scene},
    route::{Page, Route, RouteError},
    store::{Kind, Ledger, Store, Summary, Verdict},
    table::Table,
    view::{Block, BoardView, Confirmation, Control, Text, Title},
    world::World,
};

pub const SHELF: Shelf = Shelf { kind: Kind::new("daily"), name: |t| t.kind_daily, streaks };

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub rules: Rules,
    /// `None` stands for today.
    pub date: Option<Date>,
}

/// The current and the best run of days with an unassisted win that was begun on its own date.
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

fn countdown(scene: &Scene) -> Block {
    let left = duration(scene.world.clock.seconds_to_midnight.into());
    Text::aside(scene.t.with(scene.t.next_daily, &left)).id("countdown").into()
}

impl Daily {
    fn on(rules: Rules, date: Date) -> Self {
        Self { rules, date: Some(date) }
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
        let date = (!date.is_empty()).then(|| date.parse()).transpose().ok();
        let found = rules.filter(|&rules| daily::exists_for(rules)).zip(date);
        Some(found.map(|(rules, date)| Self { rules, date }).ok_or(RouteError::NoSuchDay))
    }

    fn offers(Scene { t, world, .. }: &Scene) -> Vec<Offer> {
        let offer = |preset: Preset| {
            let rules = preset.rules();
            let state = result(&world.store, rules, world.clock.today)
                .map_or(t.not_played, |game| t.verdict(game.verdict));
            Offer::new(Section::Today, t.rules_name(rules), state, Self { rules, date: None })
        };
        let mut offers = Vec::from(daily::PRESETS.map(offer));
        offers.push(Offer::new(Section::Today, t.calendar, "", Page::Calendar));
        offers
    }

    fn title(&self, t: &Texts) -> Title {
        let detail = format!("{} · {}", t.rules_name(self.rules), self.date.unwrap_or_default());
        Title {
            link: Some(Control::new(t.calendar, Route::from(Page::Calendar))),
            ..Title::new(t.daily, detail)
        }
    }

    fn setup(&self) -> Setup {
        let fixed =
            self.date.map(|date| Fixed { id: format!("daily-{}-{date}", self.rules), day: Some(date) });
        Setup { fixed, ..Setup::new(self, self.rules, Format::Solo) }
    }

    fn resolve(&self, world: &World) -> Route {
        match self.date.unwrap_or(world.clock.today) {
            date if date > world.clock.today => Route::Broken(RouteError::FutureDay),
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
        Some(judged::table(game, world))
    }

    fn make(&self, game: &mut Game, the_move: Move, table: &Table, _: &mut World) -> Result<(), Notice> {
        judged::make(game, the_move, table)
    }

    fn dress(&self, _: &Game, scene: &BoardScene, view: &mut BoardView) {
        let (t, today) = (scene.t, scene.world.clock.today);
        let began = scene.board.began.map_or(today, |start| start.day);
        if !scene.board.assisted && self.date == Some(began) {
            view.ask_before_hint(Confirmation::new(t.ask_hint, t.hint, Msg::Hint));
        }
        let Some(ending) = &mut view.ending else { return };
        let next = match result(&scene.world.store, self.rules, today) {
            None => Control::new(t.play_today, Route::from(Self::on(self.rules, today))),
            Some(_) => Control::new(t.new_game, Route::from(Solo(self.rules))),
        };
        let title = format!("{} {}", t.rules_name(self.rules), self.date.unwrap_or(today));
        ending.next = next.main().id("new-game");
        ending.details.push(countdown(scene));
        ending.more.push(Control::new(t.calendar, Route::from(Page::Calendar)));
        ending.more.push(scene.share_result(t.share, &title, &self.clone().into()).id("share"));
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "daily/{}", self.rules)?;
        self.date.map_or(Ok(()), |date| write!(f, "/{date}"))
    }
}
