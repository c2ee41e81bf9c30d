//! The lines of a paste, each beside what was read from it.

use baseball_rules::Score;
use baseball_rules::riddle::{Line, Reading};
use yew::prelude::*;

use crate::components::Button;
use crate::i18n::Texts;
use crate::modes::referee::Edit;
use crate::reducer::Msg;

pub fn pasted(t: &Texts, lines: &[Line], length: usize, words: impl Fn(Score) -> String) -> Html {
    let counts =
        (0..=length as u8).flat_map(|strikes| (0..=length as u8).map(move |balls| Score { strikes, balls }));
    let scores: Vec<Score> = counts.filter(|score| score.is_possible(length)).collect();
    let line = |(place, Line { text, reading }): (usize, &Line)| {
        let answer = |score| Msg::own(Edit::Answer(place, score));
        let (read, beside) = match *reading {
            Reading::Row(clue) => {
                ("row", html! { <b translate="no">{ format!("{} {}", clue.guess, words(clue.score)) }</b> })
            }
            Reading::Skipped => ("skipped", html! { <span class="aside">{ t.referee_skipped() }</span> }),
            Reading::Ask(guess) => {
                let is_in_line = guess.digits().len() == length;
                let question =
                    if is_in_line { t.referee_which_score(guess) } else { t.referee_other_length(guess) };
                let buttons = html! {
                    <div class="answers" role="group" aria-label={question.clone()}>
                        <b>{ question }</b>
                        if is_in_line {
                            for &score in &scores { <Button id="line-score" label={words(score)} value={score.to_string()} action={answer(Some(score))} /> }
                        }
                        <Button id="not-a-clue" label={t.referee_not_a_clue()} action={answer(None)} />
                    </div>
                };
                ("ask", buttons)
            }
        };
        html! { <li data-testid="pasted-line" data-read={read}><q translate="no">{ text }</q>{ beside }</li> }
    };
    html! { <ol class="pasted">{ for lines.iter().enumerate().map(line) }</ol> }
}
