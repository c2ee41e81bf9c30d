use yew::prelude::*;

use super::{readout, use_ui};
use crate::view::Lesson;

#[component]
pub fn LessonCard(lesson: &Lesson) -> Html {
    let t = use_ui().t;
    html! {
        <div class="lesson">
            <h2>{ &lesson.goal }</h2>
            <div class="example">
                <span>{ t.example_secret }</span>{ readout::tiles(&lesson.secret) }
                <span>{ t.example_guess }</span>{ readout::tiles(&lesson.guess) }
                { readout::score(&lesson.score) }
            </div>
            <ul class="legend">
                <li><i class="lamp strike" />{ t.explain_strike }</li>
                <li><i class="lamp ball" />{ t.explain_ball }</li>
                <li><i class="lamp miss" />{ &lesson.out }</li>
            </ul>
            if let Some(remark) = &lesson.remark { <p class="aside">{ remark }</p> }
        </div>
    }
}
