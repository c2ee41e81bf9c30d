use baseball_rules::circle::{Finish, Week, WeekRow};
use baseball_rules::player::PlayerId;
use yew::prelude::*;

use crate::components::{Icon, StandingView, icon};
use crate::i18n::Texts;

/// Nothing, if nobody has played in it. `player` says who one is.
pub fn week(
    t: &Texts,
    heading: &str,
    Week { dates, rows }: Week,
    player: impl Fn(PlayerId) -> StandingView,
) -> Option<Html> {
    let most = rows.first()?.marks;
    let member = |WeekRow { player: id, days, marks }| {
        let StandingView { name, number, is_me, .. } = player(id);
        html! {
            <tr class={classes!((most > 0 && marks == most).then_some("leading"))} data-testid="week-row" data-player={name.clone()}
                data-marks={marks.to_string()} data-me={is_me.then_some("")}>
                <th scope="row" class="name" translate="no">{ name }{ number }</th>
                for one in days { <td>{ one.map(|(finish, is_best)| day(t, &finish, is_best)) }</td> }
                <td>{ marks }</td>
            </tr>
        }
    };
    Some(html! {
        <div class="scoreboard intro">
            <table class="week-grid" data-testid="week-grid">
                <caption>{ heading }</caption>
                <thead>
                    <tr>
                        <th scope="col"><span class="spoken-only">{ t.class_pupil() }</span></th>
                        for date in dates { <th scope="col">{ t.calendar_weekday()[date.weekday() as usize] }</th> }
                        <th scope="col">{ icon(Icon::PENNANT) }<span class="spoken-only">{ t.circles_best_of_day() }</span></th>
                    </tr>
                </thead>
                <tbody>{ for rows.into_iter().map(member) }</tbody>
            </table>
        </div>
    })
}

fn day(t: &Texts, finish: &Finish, is_best: bool) -> Html {
    let result = t.pitches_to_find(finish.solved.then_some(finish.guesses));
    let remarks = [
        (is_best, t.circles_best_of_day()),
        (finish.assisted, t.board_assisted()),
        (finish.late, t.circles_late()),
    ];
    let remarks = remarks.into_iter().filter_map(|(is_so, remark)| is_so.then_some(remark));
    html! {
        <>
            <b class={classes!(is_best.then_some("best"), (!finish.is_clean()).then_some("uncounted"))} aria-hidden="true">
                if finish.solved { { finish.guesses } } else { { "✕" } }
            </b>
            <span class="spoken-only">{ Vec::from_iter([&*result].into_iter().chain(remarks)).join(t.board_between_items()) }</span>
        </>
    }
}
