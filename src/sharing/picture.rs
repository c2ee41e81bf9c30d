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
    pub is_won: bool,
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
        let (t, address) = (scene.t, &scene.cx.environment.address);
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
const ROWS_TOP: usize = 298;
const ROWS_HEIGHT: usize = 194;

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
                <rect y="240" width="600" height="360" fill="var(--grass)" />
                <use href="#park" y="72" width="600" height="180" />
                { batter(card.is_won) }
                <rect x="40" y="250" width="520" height="248" rx="22" fill="var(--board)" stroke="var(--board-frame)" stroke-width="6" />
                <path d="M43 294v-22q0-19 19-19h476q19 0 19 19v22z" fill="var(--board-raised)" />
                { line(&card.title, (300, 283), (480, 26), "var(--board-ink)") }
                { line(&card.result, (152, 420), (190, 96), "var(--strike)") }
                for (place, remark) in card.remarks.iter().enumerate() {
                    { line(remark, (152, 454 + 26 * place), (200, 22), "var(--board-ink)") }
                }
                for (place, &(number, score)) in card.rows.iter().enumerate() {
                    <g transform={format!("translate(282 {})", top + place * pitch)}>{ lamps(number, score, pitch, card) }</g>
                }
            </>
        },
    )
}

fn batter(is_struck_out: bool) -> Html {
    let (lean, swing, eyes) = if is_struck_out { (-14, 128, "#dazed") } else { (0, 0, "#pleased") };
    html! {
        <g transform="translate(305 72) scale(1.5)" style="--own-eyes:0;--jersey:#1d4fb0;--fur:#ffd84d">
            <use href="#legs" />
            <g transform={format!("rotate({lean} 50 85)")}>
                <use href="#torso" /><use href="#chick" x="18" /><use href={eyes} x="18" />
                <use href="#bat" transform={format!("rotate({swing} 75 69)")} /><use href="#arms" />
            </g>
        </g>
    }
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

fn lamps(
    number: usize,
    score: Score,
    height: usize,
    &PictureView { length, letters, .. }: &PictureView,
) -> Html {
    let step = 92 / length;
    let group = |left: usize, letter: &'static str, colour: &'static str, lit: u8| {
        html! {
            <>
                <text x={left.to_string()} y="6" font-size="17" fill={colour}>{ letter }</text>
                for place in 0..length {
                    <circle cx={(left + 9 + step / 2 + place * step).to_string()} r={(step.min(height) / 2 - 1).to_string()}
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
