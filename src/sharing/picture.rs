//! A result as a card. It is styled by attributes alone, since `src/platform/picture.rs` draws it outside the page.

use baseball_rules::Score;
use yew::{Html, html};

use crate::components::wordmark_address;
use crate::reducer::Scene;

/// It has no digits.
#[derive(Clone, PartialEq)]
pub struct PictureView {
    pub signature: Signature,
    pub title: String,
    pub result: String,
    pub remarks: Vec<String>,
    /// Each with its number.
    pub rows: Vec<(usize, Score)>,
    pub length: usize,
    pub letters: [&'static str; 2],
}

/// What every picture has.
#[derive(Clone, PartialEq)]
pub struct Signature {
    name: String,
    /// The address of the wordmark's drawing.
    wordmark: String,
    /// The language's tag, by which Han characters get that language's forms.
    language: &'static str,
    /// The site's address, for an app that sends the picture and drops the link.
    site: String,
}

impl Signature {
    pub(super) fn of(scene: &Scene) -> Self {
        let (t, address) = (scene.texts(), &scene.cx.environment.address);
        let site = address.split("//").last().unwrap_or_default().trim_end_matches('/').into();
        Self {
            name: super::own_name(scene).to_string(),
            wordmark: wordmark_address(t),
            language: t.language.tag(),
            site,
        }
    }
}

/// The scoreboard's rows lie between these heights.
const ROWS_TOP: usize = 168;
const ROWS_HEIGHT: usize = 236;

pub fn picture(card: &PictureView) -> Html {
    let pitch = (ROWS_HEIGHT / card.rows.len().max(1)).min(46);
    let top = ROWS_TOP + (ROWS_HEIGHT - pitch * card.rows.len()) / 2 + pitch / 2;
    frame(
        &card.signature,
        &format!("{} {}", card.title, card.result),
        "var(--picture-ink)",
        html! {
            <>
                <rect width="600" height="600" fill="var(--sky-high)" />
                <use href="#park" y="340" width="600" height="180" />
                <rect y="519" width="600" height="81" fill="var(--grass)" />
                <rect x="40" y="100" width="520" height="312" rx="22" fill="var(--board)" stroke="var(--board-frame)" stroke-width="6" />
                <path d="M43 160v-38q0-19 19-19h476q19 0 19 19v38z" fill="var(--board-raised)" />
                <g transform="translate(462 -4) scale(1.05)" style="--own-eyes:0">
                    <use href="#chick" y="42" />
                    <use href="#dazed" y="42" />
                </g>
                { line(&card.title, (300, 142), (480, 28), "var(--board-ink)") }
                { line(&card.result, (152, 300), (190, 96), "var(--strike)") }
                for (place, remark) in card.remarks.iter().enumerate() {
                    { line(remark, (152, 338 + 28 * place), (200, 22), "var(--board-ink)") }
                }
                for (place, &(number, score)) in card.rows.iter().enumerate() {
                    <g transform={format!("translate(282 {})", top + place * pitch)}>{ lamps(number, score, card) }</g>
                }
            </>
        },
    )
}

/// A drawing, under the game's name and over the player's. `ink` is the colour of the game's name.
pub(super) fn frame(signature: &Signature, label: &str, ink: &'static str, drawing: Html) -> Html {
    html! {
        <svg class="picture" viewBox="0 0 600 600" role="img" aria-label={label.to_owned()} font-family="system-ui, sans-serif"
            font-weight="800" text-anchor="middle" data-testid="picture" lang={signature.language}>
            { drawing }
            <use href={signature.wordmark.clone()} x="190" y="22" width="220" height="58" color={ink} />
            <rect x="40" y="508" width="520" height="78" rx="20" fill="#14213a" />
            { line(&signature.name, (300, 545), (490, 30), "#fffdf6") }
            { line(&signature.site, (300, 573), (490, 19), "#ffcb3d") }
        </svg>
    }
}

/// A line of text, at the largest size that is sure to fit its `room`.
pub(super) fn line(
    text: &str,
    (x, y): (usize, usize),
    (room, most_size): (usize, usize),
    fill: &'static str,
) -> Html {
    let tenths_of_an_em = |sign: char| match sign {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 11,
        'A'..='Z' | '#' | '&' => 9,
        ' ' | '.' | '/' | ':' | 'i' | 'l' => 4,
        _ if sign.is_ascii() => 7,
        _ if sign.is_alphabetic() => 11,
        _ => 13,
    };
    let size = (10 * room / text.chars().map(tenths_of_an_em).sum::<usize>().max(1)).min(most_size);
    html! { <text x={x.to_string()} y={y.to_string()} font-size={size.to_string()} {fill}>{ text }</text> }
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
