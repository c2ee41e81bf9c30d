use baseball_solver::protocol::Hint;
use yew::Html;

use super::BoardView;
use crate::{
    components::{
        Icon,
        markup::{aside, group, named, text, with},
    },
    reducer::{HintStep, Msg},
};

impl BoardView<'_> {
    pub(super) fn hint(&self) -> Html {
        let Self { model, ui, t, table, .. } = self;
        if model.screen.hint.is_none() || model.screen.confirm.is_some() || !model.can_get_help(table) {
            return Html::default();
        }
        let shown = model.shown_hint();
        let (title, detail) =
            shown.map_or((t.thinking.into(), Html::default()), |(hint, step)| self.hint_words(hint, step));
        let words = with(group("hint-words", vec![text("b", "", &title), detail]), "role", "status");
        let next =
            shown.map(|(_, step)| named("hint-next", ui.button(t.hint_steps[step as usize], Msg::Hint)));
        let close = named("hint-close", ui.icon_button(Icon::Close, t.close, Msg::Dismiss));
        let panel = named("hint-panel", group("hint", vec![words, close, next.unwrap_or_default()]));
        let Some((hint, step)) = shown else { return panel };
        let panel = with(panel, "data-step", ["rows", "fact", "candidates", "best"][step as usize]);
        with(panel, "data-exact", if hint.advice.is_exact() { "true" } else { "false" })
    }

    fn hint_words(&self, hint: &Hint, step: HintStep) -> (String, Html) {
        let t = self.t;
        match (step, &hint.proof) {
            (HintStep::Rows, Some(proof)) => (t.with(t.look_at, &t.rows(&proof.clues)), aside(t.hint_marks)),
            (HintStep::Fact, Some(proof)) => {
                (t.fact(proof.fact), aside(&t.with(t.fact_because, &t.rows(&proof.clues))))
            }
            (HintStep::BestGuess, _) => {
                let is_proving = self.model.coach.reply.as_ref().is_some_and(|reply| !reply.last);
                let (title, standing) = match hint.advice.misses {
                    Some(0) => (t.best_guess, t.proven.into()),
                    Some(misses) => (
                        t.best_guess,
                        t.fill(t.proven_chance, &[&(hint.candidates - misses), &hint.candidates]),
                    ),
                    None => (t.good_guess, (if is_proving { t.proving } else { t.estimate_only }).into()),
                };
                (t.with(title, &hint.advice.guess), aside(&standing))
            }
            _ => {
                let mut words: Vec<String> = hint.listed.iter().map(ToString::to_string).collect();
                let unlisted = (hint.candidates as usize).saturating_sub(words.len());
                words.extend((unlisted > 0).then(|| t.with(t.and_more, &unlisted)));
                // A long list is not read aloud unasked.
                let listed = with(
                    with(text("p", "candidates", &words.join(" ")), "tabindex", "0"),
                    "aria-live",
                    "off",
                );
                (t.with(t.remaining, &hint.candidates), named("candidates", listed))
            }
        }
    }
}
