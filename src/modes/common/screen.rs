use baseball_rules::{Format, Rules};
use yew::prelude::*;

use super::contest::ResetSeries;
use crate::{
    components::{Button, showdown_advice},
    i18n::Texts,
    reducer::Msg,
    routes,
};

pub struct ContestIntro {
    pub format: Format,
    pub rules: Rules,
    /// Under `showdown`, the stem of the route to fairer rules.
    pub showdown_stem: Option<String>,
    pub has_series: bool,
}

/// What is said before the first row, around a mode's own `choices`.
pub fn contest_intro(t: &Texts, intro: ContestIntro, choices: Html) -> Html {
    html! {
        <>
            <p>{ t.about(intro.format) }</p>
            <p class="aside">{ t.rules_in_words(intro.rules) }</p>
            { choices }
            if let Some(stem) = intro.showdown_stem { { showdown_advice(t, |rules| routes::under(&stem, rules).into()) } }
            if intro.has_series { <Button id="reset-series" label={t.versus.reset_series} action={Msg::own(ResetSeries)} /> }
        </>
    }
}
