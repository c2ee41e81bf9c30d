use yew::prelude::*;

use crate::components::{Icon, StandingView, icon};
use crate::i18n::Texts;

pub struct WeekView {
    pub heading: &'static str,
    pub weekdays: Vec<&'static str>,
    pub members: Vec<MemberView>,
}

pub struct MemberView {
    pub player: StandingView,
    pub days: Vec<Option<DayView>>,
    pub marks: usize,
    pub is_leading: bool,
}

pub struct DayView {
    pub sign: String,
    /// For screen readers.
    pub words: String,
    pub is_best: bool,
    /// It was solved on time, with no help.
    pub counts: bool,
}

pub fn week(t: &Texts, view: &WeekView) -> Html {
    html! {
        <div class="scoreboard intro">
            <table class="week-grid" data-testid="week-grid">
                <caption>{ view.heading }</caption>
                <thead>
                    <tr>
                        <th scope="col"><span class="spoken-only">{ t.class_pupil() }</span></th>
                        for name in &view.weekdays { <th scope="col">{ *name }</th> }
                        <th scope="col">{ icon(Icon::PENNANT) }<span class="spoken-only">{ t.circles_best_of_day() }</span></th>
                    </tr>
                </thead>
                <tbody>{ for view.members.iter().map(member) }</tbody>
            </table>
        </div>
    }
}

fn member(MemberView { player, days, marks, is_leading }: &MemberView) -> Html {
    let day = |day: &DayView| {
        html! {
            <>
                <b class={classes!(day.is_best.then_some("best"), (!day.counts).then_some("uncounted"))} aria-hidden="true">{ &day.sign }</b>
                <span class="spoken-only">{ &day.words }</span>
            </>
        }
    };
    html! {
        <tr class={classes!(is_leading.then_some("leading"))} data-testid="week-row" data-player={player.name.clone()}
            data-marks={marks.to_string()} data-me={player.is_me.then_some("")}>
            <th scope="row" class="name" translate="no">{ &player.name }{ player.number.clone() }</th>
            for one in days { <td>{ one.as_ref().map(day) }</td> }
            <td>{ *marks }</td>
        </tr>
    }
}
