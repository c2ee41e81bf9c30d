//! What a save puts on a board: its numbers, its hints, and why a pitch was not sure.

use baseball_rules::save::{Closer, Save};
use baseball_rules::{Clue, Code, Rules};
use yew::{Html, html};

use super::{BoardConfig, EndingConfig, RowsConfig, history, reasoning};
use crate::components::{SplitView, numbers, split};
use crate::reducer::{BoardScene, Task};

pub const HINTS: usize = 3;
/// With more numbers than this, finding them is part of the save.
const MOST_LISTED: usize = 5;

pub struct SaveScene<'a> {
    pub scene: &'a BoardScene<'a>,
    pub save: &'a Save,
    /// All that fit the save's own rows.
    pub numbers: &'a [Code],
    pub thrown: &'a [Clue],
}

impl SaveScene<'_> {
    fn rules(&self) -> Rules {
        self.scene.table.card.rules
    }

    /// The numbers and the pitches that were left after so many throws.
    fn after(&self, throws: usize) -> (Vec<Code>, u8) {
        let fits = |&code: &Code| self.thrown.iter().take(throws).all(|clue| clue.allows(code));
        (self.numbers.iter().copied().filter(fits).collect(), self.save.pitches.saturating_sub(throws as u8))
    }

    fn groups(&self, left: &[Code], pitch: Code, words: String) -> SplitView {
        SplitView { words, ..reasoning::groups(self.scene, self.rules(), left, pitch) }
    }

    fn sure_pitch(&self, left: &[Code], pitches: u8) -> Option<SplitView> {
        let (t, pitch) = (self.scene.t, Closer::new(self.rules()).sure_pitches(left, pitches).next()?);
        let words = match pitches {
            1 => t.save_was_the_one(),
            2 => t.save_tells_apart(),
            _ => t.save_leaves_savable(),
        };
        Some(self.groups(left, pitch, words.into()))
    }

    /// The board, and what stands under its rows.
    pub fn view(&self) -> (BoardConfig, Option<Html>) {
        let (scene, t) = (self.scene, self.scene.t);
        let card = history::solo_card(self.rules(), self.save.clues.iter().chain(self.thrown).copied());
        let (left, pitches) = self.after(self.thrown.len());
        let is_saved = scene.table.card.solved(scene.table.seat);
        let below = match scene.table.task {
            Task::Over if is_saved => None,
            Task::Over => Some(self.lesson()),
            Task::Guess if self.numbers.len() <= MOST_LISTED => Some(numbers(t.save_one_of_these(), &left)),
            _ => None,
        };
        let prompt = match (pitches, self.thrown) {
            (_, []) => t.save_task(pitches),
            (1, _) => t.save_finish_it().into(),
            _ => t.save_go_on().into(),
        };
        // Against a batter who dodges, no one number was the secret.
        let is_blown = scene.table.task == Task::Over && !is_saved;
        let config = BoardConfig {
            pitches: Some(self.save.pitches),
            rows: RowsConfig { card: Some(card), are_plain: is_blown, ..RowsConfig::default() },
            is_quiet: true,
            hides_tries: is_blown,
            prompt: (scene.table.task == Task::Guess).then_some(prompt),
            ending: EndingConfig {
                secrets: is_blown.then(Vec::new),
                ..EndingConfig::saying(if is_saved { t.save_saved() } else { t.save_blown() }, is_saved)
            },
            ..BoardConfig::default()
        };
        (config, below)
    }

    /// The pitch that was not sure, unless the player gave up, and then one that is.
    fn lesson(&self) -> Html {
        let (t, before) = (self.scene.t, self.thrown.len().saturating_sub(1));
        let (left, pitches) = self.after(before);
        let slip =
            self.thrown.last().filter(|clue| !Closer::new(self.rules()).is_sure(&left, clue.guess, pitches));
        let Some(slip) = slip else {
            let (left, pitches) = self.after(self.thrown.len());
            return self.sure_pitch(&left, pitches).as_ref().map(split).unwrap_or_default();
        };
        let escaped = t.list(&self.after(self.thrown.len()).0);
        let words = match pitches {
            1 => t.save_was_not_it().into(),
            2 => t.save_cannot_tell(escaped),
            _ => t.save_cannot_finish(escaped),
        };
        html! { <><div class="slip">{ split(&self.groups(&left, slip.guess, words)) }</div>{ self.sure_pitch(&left, pitches).as_ref().map(split) }</> }
    }

    /// `step` is from 1 to [`HINTS`].
    pub fn hint(&self, step: usize) -> Html {
        let (t, (left, pitches)) = (self.scene.t, self.after(self.thrown.len()));
        let sure = (step > 1).then(|| self.sure_pitch(&left, pitches)).flatten();
        match (step, sure) {
            (2, Some(sure)) => {
                let mut digits = sure.guess.digits().to_vec();
                digits.sort_unstable();
                html! { <p>{ t.save_hint_digits(t.list(&digits)) }</p> }
            }
            (_, Some(sure)) => split(&sure),
            (_, None) if pitches == 1 => html! { <p>{ t.save_hint_last() }</p> },
            (_, None) if self.numbers.len() <= MOST_LISTED => html! { <p>{ t.save_hint_idea() }</p> },
            (_, None) => numbers(t.save_one_of_these(), &left),
        }
    }
}
