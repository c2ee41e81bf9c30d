//! The middle of the board: the rows, or before there are any, what a player needs to know.

use baseball_room::protocol::{Audit, Stage};
use baseball_rules::{Format, Preset, Seat, Series, challenge::Attempt};
use baseball_solver::protocol::Level;
use yew::{Html, html};

use super::BoardView;
use crate::{
    components::{
        HistoryList,
        markup::{aside, group, heading, keyed, named, paragraph, when, with},
    },
    i18n::hundredths,
    reducer::{HintStep, Msg},
    route::{Mode, Route},
    screens::{comparison, help::lesson, picker, room::lobby},
};

impl BoardView<'_> {
    pub(super) fn field(&self) -> Html {
        let is_blank = self.table.card.rows.is_empty() && self.table.waiting.is_none();
        let (class, content) = match (self.room(), self.side_by_side()) {
            (Some((room, round)), _) if room.stage == Stage::Lobby => {
                ("field-area", lobby(self.view, room, round))
            }
            (_, Some(comparison)) => ("field-area", comparison),
            _ if is_blank => ("field-area", self.intro()),
            _ => ("field-area anchored", self.history()),
        };
        // It scrolls, so the keyboard must be able to reach it.
        let area = with(with(group(class, vec![content]), "role", "region"), "tabindex", "0");
        keyed(class, with(area, "aria-label", self.t.history))
    }

    fn history(&self) -> Html {
        let Self { ui, table, names, .. } = self;
        html! {
            <HistoryList ui={(*ui).clone()} card={table.card.clone()} style={self.style()} names={names.clone()}
                notes={(table.seat, table.notes)} highlights={self.highlights()} waiting={table.waiting} editable={self.model.route.is_referee()} />
        }
    }

    fn highlights(&self) -> Vec<(usize, Option<String>)> {
        let Self { model, table, .. } = self;
        let places = match (self.room(), model.shown_hint()) {
            _ if self.model.route.is_referee() => return self.referee_highlights(),
            (Some((_, round)), _) => {
                Vec::from_iter(if let Audit::FalseScore(place) = round.audit { Some(place) } else { None })
            }
            (_, Some((hint, HintStep::Rows | HintStep::Fact))) => {
                hint.proof.as_ref().map(|proof| self.places(&proof.clues)).unwrap_or_default()
            }
            _ => match (model.contradicted_by_draft(table), model.contradicted_note()) {
                (Some(clue), _) => self.places(&[clue]),
                (_, proof) => proof.map(|proof| self.places(&proof.clues)).unwrap_or_default(),
            },
        };
        places.into_iter().map(|place| (place, None)).collect()
    }

    /// This player's finished game, as a link would carry it.
    pub(super) fn attempt(&self) -> Option<Attempt> {
        Attempt::new(
            self.view.settings.names[Seat::First].clone(),
            self.is_assisted(),
            self.model.board()?.game()?,
        )
    }

    fn side_by_side(&self) -> Option<Html> {
        let Route::Challenge(challenge) = &self.model.route else { return None };
        let (mine, theirs) = (self.attempt()?, challenge.sender.as_ref()?);
        let columns = vec![
            comparison::column(self.view, &mine, self.t.you, "row"),
            comparison::column(self.view, theirs, self.t.friend, "friend-row"),
        ];
        Some(named("comparison", group("comparison", columns)))
    }

    fn intro(&self) -> Html {
        let Self { view, model, ui, t, table, .. } = self;
        let rules = table.card.rules;
        if !table.has_two_seats() && model.board().is_some_and(|board| board.game().is_some()) {
            return group("intro", vec![lesson(view, rules)]);
        }
        let about = paragraph(if table.card.format == Format::Duel { t.about_duel } else { t.about_race });
        let fairer = model.route.mode().filter(|mode| mode.is_race() && rules == Preset::Showdown.rules());
        let warning = fairer.map(|mode| {
            picker::showdown_warning(view, &|rules| {
                ui.link(&picker::more_tries_label(view), &Route::Play(mode, rules))
            })
        });
        let warning = warning.unwrap_or_default();
        let reset = when(
            table.series != Series::default(),
            named("reset-series", ui.button(t.reset_series, Msg::ResetSeries)),
        );
        let name = |seat: Seat| view.name_field(&t.with(t.player, &(u8::from(seat) + 1)), seat);
        let parts = match &model.route {
            Route::Play(Mode::Referee, _) => self.referee_intro(),
            Route::Play(Mode::Compose, _) => vec![heading(t.about_compose), aside(&t.rules_in_full(rules))],
            route if route.is_one_device() => {
                vec![about, name(Seat::First), name(Seat::Second), warning, reset]
            }
            route if route.is_rival() => vec![about, self.levels(), warning, reset],
            _ => vec![about, lesson(view, rules)],
        };
        group("intro", parts)
    }

    pub(super) fn levels(&self) -> Html {
        let Self { view, ui, t, table, .. } = self;
        let measured = Level::MEANS.map(|(preset, means)| (preset.rules(), means));
        let same_secrets =
            measured.iter().find(|(rules, _)| rules.with_tries(None) == table.card.rules.with_tries(None));
        let (rules, means) = same_secrets.unwrap_or(&measured[1]);
        let level = |level: Level| {
            let label = format!("{} {}", t.levels[level as usize], hundredths(means[level as usize].into()));
            (label, level == view.settings.level, view.setting(&|new| new.level = level))
        };
        group(
            "section",
            vec![
                named("levels", ui.options(t.level, Level::ALL.map(level).into())),
                aside(&t.with(t.level_means, &t.rules_name(*rules))),
            ],
        )
    }
}
