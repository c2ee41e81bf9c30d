use yew::prelude::*;

use crate::{
    components::{blocks, readout, row_line, use_ui},
    view::{GradeView, ReviewView},
};

#[component]
pub fn Review(review: &ReviewView) -> Html {
    let ui = use_ui();
    let grade = |GradeView { row, remarks }: &GradeView| match remarks {
        Some(remarks) => html! {
            <div key={row.number} class="card grade" data-testid="grade">{ row_line(row) }{ blocks(&ui, remarks) }</div>
        },
        None => html! { <div key={row.number} class="card grade theirs">{ row_line(row) }</div> },
    };
    html! {
        <>
            <div class="review-title">
                <h2>{ &review.heading }</h2>
                if let Some(tag) = review.tag { <span class="tag">{ tag }</span> }
                { review.secret.as_ref().map(readout::secret) }
            </div>
            <div class="section" data-testid={review.is_exact.map(|_| "review")}
                data-exact={review.is_exact.map(|is_exact| is_exact.to_string())}>
                { blocks(&ui, &review.overview) }
                <>{ for review.grades.iter().map(grade) }</>
            </div>
        </>
    }
}
