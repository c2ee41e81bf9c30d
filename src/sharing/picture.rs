//! A result as a card. It is styled by attributes alone, since `src/platform/picture.rs` draws it outside the page.

use baseball_rules::Score;
use yew::prelude::*;

/// It has no digits.
#[derive(Clone, PartialEq)]
pub struct PictureView {
    pub title: String,
    pub name: String,
    pub result: String,
    pub remarks: Vec<String>,
    /// Each with its number.
    pub rows: Vec<(usize, Score)>,
    pub length: usize,
    pub letters: [&'static str; 2],
    /// The address of its drawing.
    pub wordmark: String,
    /// Its tag, by which Han characters get that language's forms.
    pub language: &'static str,
    /// The site's, for an app that sends the picture and drops the link.
    pub address: String,
}

/// The scoreboard's rows lie between these heights.
const ROWS_TOP: usize = 176;
const ROWS_HEIGHT: usize = 300;

pub fn picture(card: &PictureView) -> Html {
    let pitch = (ROWS_HEIGHT / card.rows.len().max(1)).min(46);
    let top = ROWS_TOP + (ROWS_HEIGHT - pitch * card.rows.len()) / 2 + pitch / 2;
    let title_size = fitting(&card.title, 760, 28);
    html! {
        <svg class="picture" viewBox="0 0 600 600" role="img" aria-label={format!("{} {}", card.title, card.result)}
            font-family="system-ui, sans-serif" font-weight="800" text-anchor="middle" data-testid="picture" lang={card.language}>
            <rect width="600" height="600" fill="var(--sky-high)" />
            <use href="#park" y="400" width="600" height="200" />
            <use href={card.wordmark.clone()} x="190" y="22" width="220" height="58" color="var(--picture-ink)" />
            <rect x="50" y="100" width="500" height="390" rx="22" fill="var(--board)" stroke="var(--board-frame)" stroke-width="6" />
            <path d="M53 164v-42q0-19 19-19h456q19 0 19 19v42z" fill="var(--board-raised)" />
            <g transform="translate(462 -4) scale(1.05)" style="--own-eyes:0">
                <use href="#chick" y="42" />
                <use href="#dazed" y="42" />
            </g>
            <g fill="var(--board-ink)">
                <text x="300" y="144" font-size={title_size.to_string()}>{ &card.title }</text>
                <text x="155" y="250" font-size={fitting(&card.name, 340, 28).to_string()}>{ &card.name }</text>
                <text x="155" y="335" font-size={(280 / card.result.chars().count()).min(80).to_string()} fill="var(--strike)">{ &card.result }</text>
                for (line, remark) in card.remarks.iter().enumerate() {
                    <text x="155" y={(385 + 34 * line).to_string()} font-size={fitting(remark, 340, 24).to_string()}>{ remark }</text>
                }
            </g>
            for (place, &(number, score)) in card.rows.iter().enumerate() {
                <g transform={format!("translate(278 {})", top + place * pitch)}>{ lamps(number, score, card) }</g>
            }
            <rect x="50" y="552" width="500" height="36" rx="18" fill="var(--board)" />
            <text x="300" y="577" font-size={(760 / card.address.len().max(1)).min(20).to_string()} fill="var(--board-ink)">{ &card.address }</text>
        </svg>
    }
}

fn lamps(number: usize, score: Score, &PictureView { length, letters, .. }: &PictureView) -> Html {
    let step = 92 / length;
    let group = |left: usize, letter: &'static str, colour: &'static str, lit: u8| {
        html! {
            <>
                <text x={left.to_string()} y="6" font-size="17" fill={colour}>{ letter }</text>
                for place in 0..length {
                    <circle cx={(left + 9 + step / 2 + place * step).to_string()} r={(step / 2 - 1).min(10).to_string()}
                        fill={if place < lit.into() { colour } else { "var(--board-raised)" }} />
                }
            </>
        }
    };
    html! {
        <>
            <text y="6" font-size="16" fill="var(--board-faint)">{ number }</text>
            { group(30, letters[0], "var(--strike)", score.strikes) }
            { group(150, letters[1], "var(--ball)", score.balls) }
        </>
    }
}

/// The largest font size, up to `most`, for a text with so much `room`. Hangul, kana and Han are twice as wide as Latin.
fn fitting(text: &str, room: usize, most: usize) -> usize {
    let width: usize = text.chars().map(|sign| if sign.is_ascii() { 1 } else { 2 }).sum();
    (room / width.max(1)).min(most)
}
