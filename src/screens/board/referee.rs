use baseball_rules::{Code, Score, Seat};
use yew::Html;

use super::BoardView;
use crate::{
    components::{
        code_tiles,
        markup::{aside, group, named, paragraph, when, with},
        pad_key, score_pad,
    },
    reducer::{Confirm, Key, Msg, RefereeMsg, Task},
    store::Play,
};

impl BoardView<'_> {
    pub(super) fn referee_intro(&self) -> Vec<Html> {
        let Self { model, ui, t, table, .. } = self;
        let is_paper = model.board().is_some_and(|board| matches!(board.play, Play::Paper(_)));
        let option =
            |label: &str, paper| (label.into(), paper == is_paper, Msg::Referee(RefereeMsg::Paper(paper)));
        vec![
            ui.options(t.who_guesses, vec![option(t.computer, false), option(t.paper_game, true)]),
            paragraph(if is_paper { t.about_paper } else { t.about_referee }),
            aside(&t.rules_shape(table.card.rules)),
        ]
    }

    /// The rows that the real number shows to be wrong, with their true scores.
    fn false_rows(&self) -> Vec<(usize, Score)> {
        let Some(real) = self.model.screen.scoring.real else { return Vec::new() };
        let wrong = self.table.card.placed_clues(Seat::First).filter(|(_, clue)| !clue.allows(real));
        wrong.map(|(place, clue)| (place, Score::judge(real, clue.guess))).collect()
    }

    pub(super) fn referee_highlights(&self) -> Vec<(usize, Option<String>)> {
        let Self { model, t, table, .. } = self;
        let rules = table.card.rules;
        let remark = |score| t.with(t.should_be, &t.short_score(self.style(), score, rules.length()));
        let mut rows: Vec<_> =
            self.false_rows().into_iter().map(|(place, score)| (place, Some(remark(score)))).collect();
        if let Some(row) = model.screen.scoring.row {
            rows.retain(|&(place, _)| place == row);
            rows.push((row, None));
        } else if rows.is_empty() {
            rows.extend(model.suspects().unwrap_or_default().iter().map(|&place| (place, None)));
        }
        rows
    }

    pub(super) fn referee_prompt(&self) -> String {
        let Self { model, t, table, .. } = self;
        let scoring = model.screen.scoring;
        let false_rows: Vec<usize> = self.false_rows().into_iter().map(|(place, _)| place).collect();
        match (table.task, scoring.row, scoring.real.filter(|_| !false_rows.is_empty()), model.suspects()) {
            (Task::Reveal, ..) => t.type_real.into(),
            (_, Some(row), ..) => t.with(t.correct_row, &(row + 1)),
            (_, _, Some(real), _) => t.fill(t.wrong_rows, &[&real, &t.rows(&false_rows)]),
            (.., Some(suspects)) => t.with(t.contradiction, &t.rows(suspects)),
            _ if model.coach.failed => t.coach_failed.into(),
            (Task::Copy, ..) => t.type_guess.into(),
            (Task::Score(None), ..) => t.thinking.into(),
            _ => t.score_this.into(),
        }
    }

    pub(super) fn scoring(&self, guess: Option<Code>) -> Html {
        let Self { model, ui, t, table, .. } = self;
        let scoring = model.screen.scoring;
        if guess.is_none() && model.suspects().is_some() {
            let tell =
                named("tell-real", ui.main_button(t.tell_real, Msg::Referee(RefereeMsg::TellRealNumber)));
            return named(
                "contradiction",
                group("panel", vec![tell, ui.button(t.new_game, Msg::Ask(Confirm::StartOver))]),
            );
        }
        let pitch =
            guess.map(|guess| with(named("pitch", code_tiles(guess)), "data-value", &guess.to_string()));
        let key = |id, label: &'static str, msg| pad_key(ui, id, "key word", label.into(), true, msg);
        let can_submit = guess.is_some_and(|guess| model.picked_score(guess).is_ok());
        let actions = vec![
            when(scoring.is_open(), key("cancel", t.cancel, Msg::Dismiss)),
            when(scoring.is_open(), key("retype", t.retype, Msg::Referee(RefereeMsg::Retype))),
            when(scoring.row.is_some(), key("delete-row", t.delete_row, Msg::Referee(RefereeMsg::DeleteRow))),
            pad_key(ui, "key-submit", "key submit", t.done.into(), can_submit, Msg::Key(Key::Submit)),
        ];
        let pitch = with(group("pitch", Vec::from_iter(pitch)), "aria-live", "polite");
        group(
            "typing",
            vec![
                pitch,
                score_pad(ui, table.card.rules.length(), scoring.strikes, scoring.balls),
                group("actions", actions),
            ],
        )
    }
}
