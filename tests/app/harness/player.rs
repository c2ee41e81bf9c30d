//! What a player does in a tab, and what can be read off it.

use baseball_rules::{Code, Game};
use number_baseball::components::Control;
use number_baseball::reducer::backup::BackupEvent;
use number_baseball::reducer::{Clock, Event, Key, Msg, Notice, Table};
use number_baseball::routes::Route;
use number_baseball::store::{Board, Kind, Settings, Tally, decode};

use super::Tab;

pub const KINDS: [&str; 5] = ["solo", "daily", "challenge", "rival", "person"];

impl Tab {
    pub fn set_clock(&mut self, change: impl FnOnce(&mut Clock)) -> &mut Self {
        let mut clock = self.clock.get();
        change(&mut clock);
        self.clock.set(clock);
        self
    }

    pub fn next_day(&mut self) -> &mut Self {
        self.set_clock(|clock| {
            clock.today = clock.today.next().unwrap();
            clock.now += 86_400_000;
        })
    }

    pub fn open(&mut self, path: &str) -> &mut Self {
        self.handle(Event::Opened(Route::from_fragment(path)))
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        self.handle(Event::Player(msg))
    }

    pub fn enter(&mut self, number: impl ToString) -> &mut Self {
        self.send(Msg::Paste(number.to_string())).send(Msg::Key(Key::Submit))
    }

    pub fn give_up(&mut self) -> &mut Self {
        self.send(Msg::GiveUp)
    }

    pub fn again(&mut self) -> &mut Self {
        self.send(Msg::NewGame)
    }

    pub fn table(&self) -> Table {
        self.model().table().unwrap()
    }

    pub fn board(&self) -> Board {
        self.model().open.as_ref().unwrap().to_store().unwrap()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.model().screen.notice.clone()
    }

    pub fn html(&self) -> String {
        self.page().html
    }

    /// Presses the button, or follows the link, that has this `data-testid`.
    pub fn press(&mut self, id: &str) -> &mut Self {
        let page = self.page();
        match page.control(id) {
            Some(Control::Button(msg)) => self.send(msg),
            _ => self.open(
                &page
                    .attribute(&format!("#{id}"), "href")
                    .unwrap_or_else(|| panic!("no {id} in {}", page.html)),
            ),
        }
    }

    /// Types into the form whose button has this `data-testid`, and sends it.
    pub fn fill(&mut self, id: &str, text: &str) -> &mut Self {
        let Some(Control::Field(message)) = self.page().control(id) else { panic!("no form has {id}") };
        self.send(message.emit(text.into()))
    }

    /// Sends the game's link, by way of the sharing page if that comes first, and returns what was sent.
    pub fn share(&mut self, id: &str) -> String {
        let route = self.model().route.to_string();
        self.handed_over = None;
        if self.press(id).handed_over.is_none() {
            self.press(id).open(&route);
        }
        self.handed_over.take().unwrap()
    }

    /// The link alone.
    pub fn shared_link(&mut self, id: &str) -> String {
        self.share(id).lines().last().unwrap().into()
    }

    /// Presses an ending's main button.
    pub fn go_on(&mut self) -> &mut Self {
        let page = self.page();
        match page.attribute("#ending .main", "href") {
            Some(href) => self.open(&href),
            None => self.press(&page.attribute("#ending .main", "data-testid").unwrap()),
        }
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        let settings = self.store().settings().with(change);
        self.send(settings.into())
    }

    /// Found by giving up a copy of the game.
    pub fn secret(&self) -> Code {
        let (state, seat) = (self.board().state, self.table().seat);
        let mut game: Game = decode(state.get("game").unwrap_or(&state)).unwrap();
        game.resign(seat);
        game.revealed(seat).unwrap()
    }

    pub fn miss(&mut self, times: usize) -> &mut Self {
        for _ in 0..times {
            let (table, secret) = (self.table(), self.secret());
            let is_miss = |&code: &Code| {
                code != secret
                    && table.card.check(table.seat, code).is_ok()
                    && table.unscored.iter().all(|&(_, thrown)| thrown != code)
            };
            self.enter(table.card.rules.secrets().find(is_miss).unwrap());
        }
        self
    }

    pub fn win_in(&mut self, guesses: usize) -> &mut Self {
        let secret = self.miss(guesses - 1).secret();
        self.enter(secret)
    }

    /// Solves a stranger's number and sends one back, which leaves a duel waiting.
    pub fn begin_duel(&mut self) -> &mut Self {
        let sent = Tab::new(77)
            .open("compose/rookie")
            .enter(472)
            .page()
            .attribute("#challenge", "data-value")
            .unwrap();
        self.open(&sent).enter(472).press("send-back").enter(915)
    }

    pub fn total(&self, kind: &'static str) -> Tally {
        self.store().total(&Kind::new(kind))
    }

    pub fn tally(&self, kind: &'static str, rules: &str) -> Tally {
        self.store().ledger(&Kind::new(kind), rules.parse().unwrap()).tally.clone()
    }

    /// Games played and won, of each of [`KINDS`].
    pub fn counts(&self) -> [(u32, u32); 5] {
        KINDS.map(|kind| (self.total(kind).played, self.total(kind).won))
    }

    pub fn export(&mut self) -> String {
        let route = self.model().route.to_string();
        self.open("stats").press("export").open(&route).handed_over.take().unwrap()
    }

    pub fn import(&mut self, file: &str) -> &mut Self {
        self.open("stats").handle(Event::Backup(BackupEvent::FileRead(Ok(file.to_owned()))))
    }
}

/// Plays games on the open solo board. Returns each one's guesses, or `None` for a loss.
pub fn play(tab: &mut Tab, random: &mut fastrand::Rng, games: usize) -> Vec<Option<usize>> {
    let mut game = || {
        let guesses = random.choice([None, Some(1), Some(2), Some(3)]).unwrap();
        match guesses {
            Some(guesses) => tab.win_in(guesses),
            None => tab.give_up(),
        };
        // The order of games must not depend on the clock.
        tab.again().set_clock(|clock| clock.now -= random.u64(..20_000));
        guesses
    };
    (0..games).map(|_| game()).collect()
}

/// A browser in which this many games of `rookie` have been played.
pub fn device(seed: u64, games: usize) -> Tab {
    let mut tab = Tab::new(seed);
    play(tab.open("solo/rookie"), &mut fastrand::Rng::with_seed(seed), games);
    tab
}

/// A version 1 export of wins under `classic`, with one game a day or `per_day` of them.
pub fn old_export(kind: &str, games: std::ops::Range<u32>, per_day: u32) -> String {
    let entry = |order: u32| {
        let day = baseball_rules::Date::from_ordinal(735_000 + order / per_day).unwrap();
        let id = if kind == "daily" { format!("daily-classic-{day}") } else { format!("game-{order}") };
        let rows = ["0:0123:0S3B", "0:5678:0S0B", "0:1243:2S2B", "0:2134:2S2B", "0:1234:4S0B"];
        let card = serde_json::json!({ "rules": "classic", "format": "solo", "starter": 0, "rows": rows, "resigned": null });
        let ended = 1_400_000_000_000
            + u64::from(order / per_day) * 86_400_000
            + u64::from(order % per_day) * 200_000;
        serde_json::json!({ "record": {
            "id": id, "device": "old", "order": order, "kind": kind, "card": card, "seat": 0,
            "secrets": ["1234", "1234"], "assisted": false, "began": day, "ended": ended, "millis": 90_000,
        }})
    };
    let entries: Vec<_> = games.map(entry).collect();
    serde_json::json!({ "app": "number-baseball", "version": 1, "entries": entries }).to_string()
}
