//! The end of a game: the result, the secret, and what can come next.

use baseball_room::protocol::{Action, Audit, Stage};
use baseball_rules::{Format, Outcome, Preset, Seat, challenge::Challenge};
use yew::Html;

use super::BoardView;
use crate::{
    components::{
        code_tiles,
        markup::{aside, group, headline, list, named, text, when, with},
    },
    i18n::duration,
    reducer::{Msg, OnlineMsg},
    route::{Mode, Page, Route},
    screens::{calendar::countdown, room::act},
    store::{Board, Kind, Play, Verdict},
};

impl BoardView<'_> {
    pub(super) fn ending(&self) -> Html {
        let Self { model, table, .. } = self;
        let is_win = table.verdict() == Some(Verdict::Won)
            || model.route.is_one_device() && table.verdict() == Some(Verdict::Lost);
        let parts = vec![
            headline(&self.headline()),
            self.secrets(),
            self.details(),
            if model.route.is_rival() { self.levels() } else { Html::default() },
            self.next(),
            group("buttons", vec![self.reviews(), self.sharing()]),
        ];
        group(if is_win { "panel ending won" } else { "panel ending" }, parts)
    }

    pub(super) fn headline(&self) -> String {
        let Self { model, t, table, names, .. } = self;
        let is_rookie = table.card.rules == Preset::Rookie.rules();
        match table.card.outcome() {
            None => t.challenge_ready.into(),
            Some(Outcome::Draw) => t.draw.into(),
            Some(_) if self.model.route.is_referee() => {
                let rows =
                    table.card.rows.iter().take_while(|row| !row.score.wins(table.card.rules.length()));
                t.with(t.solved_in, &(rows.count() + 1))
            }
            Some(Outcome::Won(Seat::First)) if !table.has_two_seats() => {
                (if is_rookie { t.player_wins } else { t.home_run }).into()
            }
            Some(Outcome::Won(Seat::First)) if model.route.is_rival() && names[Seat::First] == t.you => {
                t.player_wins.into()
            }
            Some(Outcome::Won(seat)) if table.has_two_seats() || is_rookie => {
                t.with(t.name_wins, &names[seat])
            }
            Some(_) => (if table.card.resigned.is_some() { t.gave_up } else { t.out_of_tries }).into(),
        }
    }

    fn secrets(&self) -> Html {
        let Self { t, table, names, .. } = self;
        let shown = |seat: Seat, id: &str, label: &str| {
            let secret = table.revealed[seat]?;
            let tiles = with(named(id, code_tiles(secret)), "data-value", &secret.to_string());
            Some(group("secret", vec![text("span", "", label), tiles]))
        };
        let (me, other) = (table.owner, table.owner.other());
        let secrets = match table.card.format {
            Format::Duel => Seat::BOTH.map(|keeper| {
                shown(keeper.other(), if keeper == other { "secret" } else { "own-secret" }, &names[keeper])
            }),
            _ => [shown(me, "secret", t.secret_was), None],
        };
        group("secrets", secrets.into_iter().flatten().collect())
    }

    fn details(&self) -> Html {
        let Self { model, t, table, names, .. } = self;
        let mut words = Vec::new();
        let record = model.board().and_then(|board| model.store.record(&board.id));
        if let Some(record) =
            record.filter(|record| !table.has_two_seats() && record.verdict() == Verdict::Won)
        {
            words.extend([t.with(t.solved_in, &record.guesses()), duration(record.millis / 1000)]);
            let streak = match record.kind {
                Kind::Daily => model.store.daily_streaks(table.card.rules, model.clock.today).0,
                kind => model
                    .store
                    .tallies(kind)
                    .iter()
                    .find(|(rules, _)| *rules == table.card.rules)
                    .map_or(0, |(_, tally)| tally.streak),
            };
            words.extend((streak > 1 && !record.assisted).then(|| t.with(t.streak_of, &streak)));
        }
        words.extend(
            table
                .card
                .resigned
                .filter(|_| table.has_two_seats())
                .map(|seat| t.with(t.name_gave_up, &names[seat])),
        );
        let is_daily = matches!(model.route, Route::Daily(..));
        list(vec![
            when(!words.is_empty(), aside(&words.join(" · "))),
            self.audit(),
            when(is_daily, countdown(self.view)),
        ])
    }

    fn audit(&self) -> Html {
        let t = self.t;
        let (class, state, words) = match self.room().map(|(_, round)| round.audit) {
            None | Some(Audit::NotNeeded) => return Html::default(),
            Some(Audit::Pending) => ("aside", "pending", t.audit_pending),
            Some(Audit::Fair) => ("aside", "fair", t.audit_fair),
            Some(Audit::FalseScore(_)) => ("notice", "false", t.audit_false),
            Some(Audit::Tampered) => ("notice", "false", t.audit_tampered),
        };
        with(named("audit", text("p", class, words)), "data-state", state)
    }

    /// The next game, one tap away.
    fn next(&self) -> Html {
        let Self { model, ui, t, table, .. } = self;
        let (rules, today) = (table.card.rules, model.clock.today);
        let control = match &model.route {
            route if route.is_online() => return self.next_online(),
            Route::Play(..) => {
                ui.main_button(if table.has_two_seats() { t.rematch } else { t.new_game }, Msg::NewGame)
            }
            Route::Daily(..) if model.store.daily_record(rules, today).is_none() => {
                ui.main_link(t.play_today, &Route::Daily(rules, Some(today)))
            }
            _ => ui.main_link(t.new_game, &Route::Play(Mode::Solo, rules)),
        };
        named("new-game", control)
    }

    fn next_online(&self) -> Html {
        let Self { ui, t, table, names, .. } = self;
        let Some((room, round)) = self.room() else { return Html::default() };
        let (is_host, other) = (table.owner == Seat::First, table.owner.other());
        let solo = ui.main_link(t.new_game, &Route::Play(Mode::Solo, table.card.rules));
        let (words, control) = match room.stage {
            Stage::Closed if is_host => (
                t.room_closed.into(),
                named("new-room", ui.main_button(t.new_room, Msg::Online(OnlineMsg::Reopen))),
            ),
            Stage::Closed => (t.room_closed.into(), solo),
            Stage::GuestLeft if is_host => (
                t.guest_left.into(),
                named("free-seat", ui.main_button(t.invite_title, act(Action::FreeSeat))),
            ),
            Stage::GuestLeft => (t.you_left.into(), solo),
            _ => {
                let label = if round.rematch[table.owner] {
                    t.with(t.rematch_asked, &names[other])
                } else {
                    t.rematch.into()
                };
                let words = if round.rematch[other] {
                    t.with(t.rematch_offered, &names[other])
                } else {
                    String::new()
                };
                (words, named("new-game", ui.main_button(&label, Msg::NewGame)))
            }
        };
        list(vec![with(named("room-news", text("p", "room-news", &words)), "role", "status"), control])
    }

    fn reviews(&self) -> Html {
        let Self { model, ui, t, table, names, .. } = self;
        let Some(board) = model.board() else { return Html::default() };
        let link = |seat: Seat, label: &str| {
            when(
                table.card.tries(seat) > 0,
                named("open-review", ui.link(label, &Route::Review(board.id.clone(), seat))),
            )
        };
        match model.route {
            _ if model.route.is_one_device() => {
                list(Seat::BOTH.map(|seat| link(seat, &t.with(t.review_of, &names[seat]))).into())
            }
            Route::Daily(..) => {
                list(vec![link(Seat::First, t.review), ui.link(t.calendar, &Route::Page(Page::Calendar))])
            }
            _ => link(table.seat, t.review),
        }
    }

    fn sharing(&self) -> Html {
        let Self { view, model, ui, t, table, .. } = self;
        let Some(board) = model.board() else { return Html::default() };
        let rules = table.card.rules;
        let fresh = |secret, sender| {
            Route::Challenge(Box::new(Challenge {
                rules,
                secret,
                serial: Board::challenge_serial(&board.id),
                sender,
                reply: None,
            }))
        };
        let result = |title: &str, link: &Route| view.share_text(title, &table.card, board.assisted, link);
        let (id, label, link, title) = match (&model.route, &board.play, table.revealed[Seat::First]) {
            (_, Play::Compose(Some(secret)), _) => {
                ("challenge", t.send_challenge, fresh(*secret, None), None)
            }
            (Route::Play(Mode::Solo, _), _, Some(secret)) => {
                ("challenge", t.send_challenge, fresh(secret, self.attempt()), Some(t.rules_label(rules)))
            }
            (Route::Daily(_, Some(date)), ..) => {
                ("share", t.share, model.route.clone(), Some(format!("{} {date}", t.rules_name(rules))))
            }
            (Route::Challenge(challenge), ..) => {
                let reply = Challenge { reply: self.attempt(), ..(**challenge).clone() };
                ("challenge", t.send_back, Route::Challenge(Box::new(reply)), Some(t.challenge.into()))
            }
            _ => return Html::default(),
        };
        let url = model.link_to(&link);
        let message = title.map_or(format!("⚾ {}\n{url}", t.challenge_text), |title| result(&title, &link));
        with(named(id, ui.button(label, Msg::Share(message))), "data-value", &url)
    }
}
