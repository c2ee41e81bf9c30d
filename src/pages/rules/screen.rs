use baseball_rules::{Digits, Rules};
use yew::prelude::*;

use crate::components::{Button, Choice, Look, PageFrame, TileView, Toggle, TriesStepper, switch, tile_list};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes::Route;
use crate::store::Settings;

/// `family` is what the games are called.
pub fn rules(t: &Texts, family: &str, usual: &[TileView], others: &[TileView], form: Html) -> Html {
    html! {
        <PageFrame title={format!("{family} · {}", t.picker_pick_rules())}>
            if !usual.is_empty() { { tile_list(usual) } }
            <details>
                <summary data-testid="more-rules">{ t.picker_more_rules() }</summary>
                <div class="section">
                    if !others.is_empty() { { tile_list(others) } }
                    { form }
                </div>
            </details>
        </PageFrame>
    }
}

/// `rules` are as the form was left, and `route` plays them.
pub fn custom_form(
    t: &Texts,
    rules: Rules,
    route: Route,
    has_fixed_length: bool,
    settings: Settings,
) -> Html {
    let set = move |rules: Option<Rules>| Msg::from(settings.with(|new| new.custom = rules));
    let shape =
        |length, digits, zero, repeats| set(Rules::new(length, digits, zero, repeats, rules.tries()).ok());
    let (length, digits, zero, repeats) =
        (rules.length() as u8, rules.digits(), !rules.bars_leading_zero(), rules.repeats());
    let set_tries = set.clone();
    html! {
        <div class="card">
            <h2>{ t.rules_custom() }</h2>
            if !has_fixed_length {
                <Choice label={t.picker_length()}>
                    for other in Rules::LENGTHS {
                        <Toggle label={other.to_string()} is_picked={other == length} msg={shape(other, digits, zero, repeats)} />
                    }
                </Choice>
            }
            <Choice label={t.picker_digits()}>
                for other in Digits::ALL {
                    <Toggle label={other.id()} is_picked={other == digits} msg={shape(length, other, zero, repeats)} />
                }
            </Choice>
            if digits == Digits::ZeroToNine {
                { switch(t, t.picker_leading_zero(), zero, |zero| shape(length, digits, zero, repeats)) }
            }
            { switch(t, t.picker_repeats(), repeats, |repeats| shape(length, digits, zero, repeats)) }
            <TriesStepper tries={rules.tries()} step={move |step| set_tries(Some(rules.with_tries_step(step)))} />
            <p>{ t.picker_secret_count(rules.secret_count()) }</p>
            <Button id="play-custom" label={t.picker_play_custom()} look={Look::Main} action={route} />
        </div>
    }
}
