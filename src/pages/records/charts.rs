//! The records' charts. Each can be read as text.

use yew::prelude::*;

use crate::i18n::Texts;

pub struct Bar {
    pub label: String,
    /// Of the full width.
    pub percent: u64,
    pub value: u32,
    /// Perfect play's width, and its share of games in percent.
    pub perfect: Option<(u64, u64)>,
}

pub fn bars(t: &Texts, bars: &[Bar]) -> Html {
    let bar = |Bar { label, percent, value, perfect }: &Bar| {
        html! {
            <li>
                <span>{ label }</span>
                <span class="bar">
                    <i style={format!("width:{percent}%")} />
                    if let Some((width, _)) = perfect { <u style={format!("width:{width}%")} /> }
                </span>
                <b>{ *value }</b>
                if let Some((_, share)) = perfect {
                    <small><span class="spoken-only">{ t.progress_perfect_play() }{ " " }</span>{ share }{ "%" }</small>
                }
            </li>
        }
    };
    html! { <ol class="chart">{ for bars.iter().map(bar) }</ol> }
}

/// Ratings from 0 to 100, oldest first.
pub fn trend(points: &[(String, u8)]) -> Html {
    let ratings = || points.iter().map(|&(_, rating)| usize::from(rating));
    let (low, high) = (ratings().min().unwrap_or(0).saturating_sub(5), ratings().max().unwrap_or(0) + 5);
    let at = |(place, rating): (usize, usize)| {
        (300 * (2 * place + 1) / (2 * points.len()), 76 - 62 * (rating - low) / (high - low))
    };
    let line: String = ratings().enumerate().map(at).map(|(x, y)| format!("{x},{y} ")).collect();
    html! {
        <div class="trend" data-testid="trend">
            <svg viewBox="0 0 300 80" aria-hidden="true">
                <polyline points={line} />
                for ((x, y), rating) in ratings().enumerate().map(at).zip(ratings()) {
                    <circle cx={x.to_string()} cy={y.to_string()} r="3" />
                    <text x={x.to_string()} y={(y - 6).to_string()}>{ rating }</text>
                }
            </svg>
            <p aria-hidden="true">
                if let [(first, _), ..] = points { <span>{ first }</span> }
                if let [_, .., (last, _)] = points { <span>{ last }</span> }
            </p>
            <ol class="spoken-only">for (label, rating) in points { <li>{ format!("{label}: {rating}") }</li> }</ol>
        </div>
    }
}
