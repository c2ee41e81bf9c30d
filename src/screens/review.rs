use baseball_solver::protocol::Label;
use yew::prelude::*;

use crate::{
    components::{Button, Ui, blocks, readout, row_line, use_ui},
    message::Msg,
    view::{Control, GradeView, Icon, ReviewView},
};

/// A phone shows every row's explanation under it, and a desktop the picked row's beside the list.
#[component]
pub fn Review(review: &ReviewView) -> Html {
    let (ui, picked) = (use_ui(), review.picked);
    let step =
        |label, icon, keys, to: usize| Control::new(label, Msg::ShowStep(to)).icon(icon).shortcut(keys);
    html! {
        <>
            <div class="review-title">
                <h2>{ &review.heading }</h2>
                if let Some(tag) = review.tag { <span class="tag">{ tag }</span> }
                { review.secret.as_ref().map(readout::secret) }
            </div>
            <div class="section review" data-testid={review.is_exact.map(|_| "review")}
                data-exact={review.is_exact.map(|is_exact| is_exact.to_string())}>
                { blocks(&ui, &review.overview) }
                if !review.grades.is_empty() {
                    <div class="moves section">
                        <div class="stepping">
                            <Button ..step(ui.t.previous_row, Icon::Left, "ArrowLeft ArrowUp", picked.saturating_sub(1)) />
                            <Button ..step(ui.t.next_row, Icon::Right, "ArrowRight ArrowDown", picked + 1) />
                        </div>
                        <>{ for review.grades.iter().enumerate().map(|(place, one)| grade(&ui, place, one, place == picked)) }</>
                    </div>
                }
                { blocks(&ui, &review.closing) }
            </div>
        </>
    }
}

fn grade(ui: &Ui, place: usize, GradeView { row, label, remarks }: &GradeView, is_picked: bool) -> Html {
    let t = ui.t;
    let label = label.map(|label| match label {
        Label::Best => ("best", t.label_best),
        Label::Good => ("good", t.label_good),
        Label::Wasted { .. } => ("wasted", t.label_wasted),
        Label::Ignored { .. } => ("ignored", t.label_ignored),
    });
    html! {
        <div key={place} class={classes!("card", "grade", remarks.is_none().then_some("theirs"), is_picked.then_some("picked"))}
            data-testid={remarks.as_ref().map(|_| "grade")} data-label={label.map(|(id, _)| id)}>
            <button type="button" aria-current={is_picked.then_some("step")} onclick={ui.sends(Msg::ShowStep(place))}>
                { row_line(row) }
                if let Some((_, words)) = label { <span class="tag">{ words }</span> }
            </button>
            if let Some(remarks) = remarks { <div class="remarks">{ blocks(ui, remarks) }</div> }
        </div>
    }
}
