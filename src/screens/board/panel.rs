//! What lies under the thumb: the draft and the pad, or a question in their place.

use baseball_room::protocol::Stage;
use baseball_rules::Seat;
use yew::{Html, KeyboardEvent, html};

use super::BoardView;
use crate::{
    components::{
        DraftRow, InputPad, PadKey,
        markup::{aside, group, headline, list, named, when, with},
        pad_key,
    },
    reducer::{Confirm, Msg, Notice, Task},
};

impl BoardView<'_> {
    /// With a name that changes when its kind does.
    pub(super) fn panel(&self) -> (&'static str, Html) {
        let Self { view, model, ui, t, table, .. } = self;
        if let Some(text) = view.text_to_copy() {
            return ("copy", text);
        }
        match (model.screen.confirm, table.task) {
            (Some(confirm), _) => ("question", self.question(confirm)),
            (_, Task::Over) => ("ending", self.ending()),
            (_, Task::Score(guess)) if model.route.is_referee() => ("scoring", self.scoring(guess)),
            // The lobby needs the room, and the pad could only refuse.
            (_, Task::Wait) if self.stage() == Some(Stage::Lobby) => ("none", group("", Vec::new())),
            _ if model.route.is_one_device() && model.screen.handing_over => {
                let go_on = named("continue", ui.main_button(t.ready, Msg::Continue));
                (
                    "handover",
                    group("panel tall", vec![headline(&t.with(t.pass_to, &self.names[table.seat])), go_on]),
                )
            }
            _ => ("typing", self.typing()),
        }
    }

    fn question(&self, confirm: Confirm) -> Html {
        let Self { ui, t, table, .. } = self;
        let is_host = table.owner == Seat::First;
        let (question, yes) = match confirm {
            Confirm::GiveUp => (t.ask_give_up, t.give_up),
            Confirm::StartOver => (t.ask_start_over, t.new_game),
            Confirm::Hint => (t.ask_hint, t.hint),
            Confirm::Leave if is_host => (t.ask_close_room, t.close_room),
            Confirm::Leave => (t.ask_leave, t.leave),
            Confirm::FreeSeat => (t.ask_free_seat, t.free_seat),
        };
        let is_forfeit = confirm == Confirm::Leave && table.task != Task::Over && !table.card.rows.is_empty();
        let can_free_seat = confirm == Confirm::Leave && is_host && self.stage() == Some(Stage::Seated);
        let buttons = vec![
            named("confirm", ui.button_with("button danger", yes.into(), Msg::Confirm)),
            when(can_free_seat, named("free-seat", ui.button(t.free_seat, Msg::Ask(Confirm::FreeSeat)))),
            named(
                "cancel",
                ui.main_button(
                    if table.task == Task::Guess { t.keep_playing } else { t.cancel },
                    Msg::Dismiss,
                ),
            ),
        ];
        let panel = group(
            "panel tall",
            vec![headline(question), when(is_forfeit, aside(t.leaving_loses)), group("buttons", buttons)],
        );
        with(with(panel, "role", "alertdialog"), "aria-label", question)
    }

    fn typing(&self) -> Html {
        let Self { model, ui, t, table, .. } = self;
        let (rules, noting) = (table.card.rules, model.is_noting(table));
        let cursor = model.screen.cursor;
        let key = |digit: u8| {
            let refusal = if noting {
                rules.check_digit(digit, &[]).err().map(Notice::from)
            } else {
                table.check_digit(digit, cursor).err()
            };
            // A dimmed key would show which digits a masked secret holds.
            PadKey {
                refused: refusal.is_some_and(|notice| notice != Notice::HiddenRepeat),
                mark: table.notes.mark(digit, cursor.filter(|_| noting)),
            }
        };
        let can_undo = model.board().is_some_and(|board| board.notes[table.seat].can_undo());
        let shown_cursor = cursor.or(table.draft.gap_from(0, rules.length()).filter(|_| !noting));
        let keys = html! {
            <>
                <DraftRow ui={(*ui).clone()} draft={table.draft} length={rules.length()} cursor={shown_cursor}
                    masked={table.is_masked() && !model.screen.peeking} notes={table.notes} />
                <InputPad ui={(*ui).clone()} digits={std::array::from_fn::<_, 10, _>(|digit| key(digit as u8))} {noting}
                    can_delete={if noting { can_undo } else { !table.draft.digits().is_empty() }} can_submit={table.check_submit().is_ok()}
                    submit_label={if matches!(table.task, Task::Guess | Task::Wait) { t.throw } else { t.done }}>
                    { self.extra_keys(noting) }
                </InputPad>
            </>
        };
        group("typing", vec![keys])
    }

    fn extra_keys(&self, noting: bool) -> Html {
        let Self { model, ui, t, table, .. } = self;
        let key =
            |id, label: &'static str, allowed, msg| pad_key(ui, id, "key word", label.into(), allowed, msg);
        let (first, second) = match table.task {
            Task::Choose { masked } => {
                (key("key-random", t.random, true, Msg::DrawSecret), when(masked, self.peek_key()))
            }
            Task::Guess | Task::Wait => (
                named("key-notes", ui.toggle("key word", (t.notes.into(), noting, Msg::ToggleNotes))),
                match noting {
                    true => key("key-clear", t.clear_notes, true, Msg::ClearNotes),
                    false => when(model.can_get_help(table), key("hint", t.hint, true, Msg::Hint)),
                },
            ),
            _ => (
                when(model.screen.scoring.is_open(), key("cancel", t.cancel, true, Msg::Dismiss)),
                Html::default(),
            ),
        };
        group("extra-keys", vec![list(vec![first, second])])
    }

    fn peek_key(&self) -> Html {
        let send = &self.ui.send;
        let (hold, release) = (send.reform(|_| Msg::Peek(true)), send.reform(|_| Msg::Peek(false)));
        let by_key = send.reform(|event: KeyboardEvent| {
            Msg::Peek(event.type_() == "keydown" && matches!(&*event.key(), " " | "Enter"))
        });
        html! {
            <button type="button" class="key word" data-testid="key-peek" onpointerdown={hold} onpointerup={release.clone()}
                onpointerleave={release} onkeydown={by_key.clone()} onkeyup={by_key}>
                { self.t.peek }
            </button>
        }
    }
}
