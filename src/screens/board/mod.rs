//! The one board that every mode is played on.

mod ending;
mod field;
mod header;
mod hint;
mod panel;
mod prompt;
mod referee;

use baseball_room::protocol::{self, Line, Round, Stage};
use baseball_rules::Seat;
use yew::{Html, html};

use super::{View, room::invite_button};
use crate::{
    components::{
        StatusBar, Ui,
        markup::{group, keyed, list, named, paragraph, with},
    },
    i18n::{ScoreStyle, Texts},
    reducer::{Confirm, Model, Msg, Table, Task},
    route::{Mode, Route},
};

/// What the parts of the board are drawn from.
struct BoardView<'a> {
    view: &'a View<'a>,
    model: &'a Model,
    ui: &'a Ui,
    t: &'static Texts,
    table: Table,
    names: [String; 2],
}

pub(super) fn view(view: &View, table: Table) -> Html {
    let View { model, ui, t, .. } = view;
    let board = BoardView { view, model, ui, t, table, names: names(view) };
    let status = html! {
        <StatusBar ui={ui.clone()} table={board.table.clone()} names={board.names.clone()} tags={board.tags()} />
    };
    let (kind, panel) = board.panel();
    let controls = group(
        "controls",
        vec![board.hint(), board.absent_guest(), view.messages(board.prompt()), keyed(kind, panel)],
    );
    view.main(
        if kind == "none" { "board one-column" } else { "board" },
        vec![board.header(), view.banners(), status, board.field(), controls, board.announcer()],
    )
}

fn room(model: &Model) -> Option<(&protocol::View, &Round)> {
    let room = model.online.view.as_ref().filter(|_| model.route.is_online())?;
    Some((room, room.round.as_ref()?))
}

fn names(view: &View) -> [String; 2] {
    let View { model, t, settings, .. } = view;
    let round = room(model).map(|(_, round)| round);
    Seat::BOTH.map(|seat| match round {
        Some(round) => round.names[seat].or([t.host, t.guest][seat]).into(),
        None if model.route.is_one_device() => {
            settings.names[seat].or(&t.with(t.player, &(u8::from(seat) + 1))).into()
        }
        None if model.route.is_referee() => [t.computer, t.you][seat].into(),
        None => [settings.names[Seat::First].or(t.you), t.computer][seat].into(),
    })
}

impl BoardView<'_> {
    fn is_assisted(&self) -> bool {
        self.model.board().is_some_and(|board| board.assisted)
    }

    fn room(&self) -> Option<(&protocol::View, &Round)> {
        room(self.model)
    }

    /// A referee's card has no limit on tries, but keeps the wording of its rules.
    fn style(&self) -> ScoreStyle {
        self.view.style(if let Route::Play(Mode::Referee, rules) = self.model.route {
            rules
        } else {
            self.table.card.rules
        })
    }

    fn stage(&self) -> Option<Stage> {
        self.room().map(|(room, _)| room.stage)
    }

    fn away(&self) -> Option<Seat> {
        let (room, _) = self.room()?;
        (room.stage == Stage::Seated && !room.peer_is_here).then_some(room.seat.other())
    }

    fn tags(&self) -> [Option<&'static str>; 2] {
        let Self { view, model, t, .. } = self;
        let level = model.route.is_rival().then_some(t.levels[view.settings.level as usize]);
        let mut tags = [self.is_assisted().then_some(t.assisted), level];
        if let Some(seat) = self.away() {
            tags[seat] = Some(t.away);
        }
        tags
    }

    /// What a host can do about a guest who is away: send the link again, or make room for another.
    fn absent_guest(&self) -> Html {
        let is_absent = self.away() == Some(Seat::Second) && self.model.screen.confirm.is_none();
        let Some((room, _)) = self.room().filter(|(room, _)| is_absent && room.line == Line::Open) else {
            return Html::default();
        };
        group(
            "buttons",
            vec![
                invite_button(self.view, room),
                self.ui.button(self.t.free_seat, Msg::Ask(Confirm::FreeSeat)),
            ],
        )
    }

    /// The places on the card of the clues that the solver counts.
    fn places(&self, clues: &[usize]) -> Vec<usize> {
        let placed = self.table.card.placed_clues(self.table.seat).enumerate();
        placed.filter(|(clue, _)| clues.contains(clue)).map(|(_, (place, _))| place).collect()
    }

    /// One sentence for each guess, for screen readers. The computer answers too fast to be heard alone.
    fn announcer(&self) -> Html {
        let Self { t, table, .. } = self;
        let rows = &table.card.rows;
        let first = rows.len().saturating_sub(if self.model.route.is_rival() { 2 } else { 1 });
        let sentence = |place: usize| {
            let (row, is_last) = (&rows[place], place + 1 == rows.len());
            let thrower = table.has_two_seats().then_some(self.names[row.seat].as_str());
            let number = rows[..=place].iter().filter(|other| other.seat == row.seat).count();
            let close = match table.card.tries_left(row.seat) {
                _ if is_last && table.task == Task::Over => format!(", {}", self.headline()),
                Some(left) => format!(", {}.", t.with(t.tries_left_spoken, &left)),
                None => ".".into(),
            };
            keyed(&place.to_string(), paragraph(&(t.spoken_row(thrower, number, row) + &close)))
        };
        let sentences = list((first..rows.len()).map(sentence).collect());
        with(named("announcer", group("spoken-only", vec![sentences])), "aria-live", "polite")
    }
}
