use baseball_room::protocol::Stage;
use baseball_rules::Format;
use yew::Html;

use super::BoardView;
use crate::{
    components::{
        Icon,
        markup::{element, list, named, spoken_only, text, when},
    },
    reducer::{Confirm, Msg, Task},
    route::{Mode, Page, Route},
};

impl BoardView<'_> {
    pub(super) fn header(&self) -> Html {
        let Self { ui, t, table, .. } = self;
        let action = |id, icon, label, confirm| named(id, ui.icon_button(icon, label, Msg::Ask(confirm)));
        let leave_label = if self.model.route.mode().is_some() { t.close_room } else { t.leave };
        let parts = vec![
            named("menu", ui.icon_link(Icon::Menu, t.menu, &Route::Page(Page::Menu))),
            self.title(),
            when(table.task == Task::Guess, action("give-up", Icon::Flag, t.give_up, Confirm::GiveUp)),
            when(
                self.model.route.is_referee() && !table.card.rows.is_empty(),
                action("start-over", Icon::Restart, t.new_game, Confirm::StartOver),
            ),
            match self.stage() {
                None | Some(Stage::Closed) => ui.icon_link(Icon::Help, t.help, &Route::Page(Page::Help)),
                Some(_) => action("leave", Icon::Door, leave_label, Confirm::Leave),
            },
        ];
        element("header", "top", list(parts))
    }

    /// The game's name and rules. It leads to the other games of its kind, where there are any.
    fn title(&self) -> Html {
        let Self { model, ui, t, table, .. } = self;
        let rules = table.card.rules;
        let (name, shape) = (t.rules_name(rules), t.rules_shape(rules));
        let (title, detail, link) = match &model.route {
            Route::Play(Mode::Solo, _) => (name, shape, Some((t.change_rules, Route::Picker(Mode::Solo)))),
            Route::Play(mode, _) if self.stage() == Some(Stage::Seated) => (t.mode(*mode), shape, None),
            Route::Play(mode, _) => (t.mode(*mode), shape, Some((t.change_rules, Route::Picker(*mode)))),
            Route::Daily(_, date) => (
                t.daily,
                format!("{name} · {}", date.unwrap_or_default()),
                Some((t.calendar, Route::Page(Page::Calendar))),
            ),
            Route::Challenge(_) => (t.challenge, shape, None),
            Route::Retry => (t.retry, shape, None),
            _ if table.card.format == Format::Duel => (t.duel, shape, None),
            _ => (t.race, shape, None),
        };
        let words = element("span", "title", list(vec![text("b", "", title), text("small", "", &detail)]));
        let content = match link {
            Some((purpose, route)) => named(
                "rules",
                ui.link_with("", list(vec![words, Icon::Down.view(), spoken_only(purpose)]), &route),
            ),
            None => words,
        };
        element("h1", "", content)
    }
}
