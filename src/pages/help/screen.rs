use crate::i18n::Scoring;
use baseball_rules::Format;
use yew::prelude::*;

use crate::{
    components::{GoalView, PageFrame, goal, shortcuts},
    i18n::Texts,
};

pub fn help(t: &Texts, scoring: Scoring, rules: &GoalView) -> Html {
    let contests = [Format::Race, Format::Duel].map(|format| (t.format(format), t.about(format).into()));
    let topics = t.help.topics.iter().map(|&(topic, words)| (topic, scoring.say(words)));
    html! {
        <PageFrame title={t.app.help}>
            <div class="scoreboard intro">{ goal(t, rules) }</div>
            for (topic, words) in topics.chain(contests) {
                <div class="card"><h2>{ topic }</h2><p>{ words }</p></div>
            }
            <div class="card"><h2>{ t.board.keyboard }</h2>{ shortcuts(t) }</div>
        </PageFrame>
    }
}
