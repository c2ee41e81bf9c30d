use baseball_rules::Format;
use yew::prelude::*;

use crate::{
    components::{GoalView, PageFrame, goal, shortcuts},
    i18n::Texts,
};

pub fn help(t: &Texts, rules: &GoalView) -> Html {
    let contests = [Format::Race, Format::Duel].map(|format| (t.format(format), t.about(format)));
    html! {
        <PageFrame title={t.app.help}>
            <div class="scoreboard intro">{ goal(t, rules) }</div>
            for (topic, words) in t.help.topics.iter().copied().chain(contests) {
                <div class="card"><h2>{ topic }</h2><p>{ words }</p></div>
            }
            <div class="card"><h2>{ t.board.keyboard }</h2>{ shortcuts(t) }</div>
        </PageFrame>
    }
}
