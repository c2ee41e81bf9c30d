use baseball_rules::Format;
use yew::prelude::*;

use crate::components::{GoalView, PageFrame, goal, shortcuts};
use crate::i18n::{Scoring, Texts};

pub fn help(t: &Texts, scoring: Scoring, rules: &GoalView) -> Html {
    let contests = [Format::Race, Format::Duel].map(|format| (t.format(format), t.about(format).into()));
    let topics = t.help_topic().into_iter().zip(t.help_answer(scoring));
    html! {
        <PageFrame title={t.app_help()}>
            <div class="scoreboard intro">{ goal(t, rules) }</div>
            for (topic, words) in topics.chain(contests) {
                <div class="card"><h2>{ topic }</h2><p>{ words }</p></div>
            }
            <div class="card"><h2>{ t.board_keyboard() }</h2>{ shortcuts(t) }</div>
        </PageFrame>
    }
}
