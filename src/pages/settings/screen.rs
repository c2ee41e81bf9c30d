use baseball_rules::{Score, Seat};
use yew::prelude::*;

use crate::components::{Choice, NameField, PageFrame, Toggle, hard_mode_switch, switch};
use crate::i18n::{Scoring, Texts};
use crate::reducer::Msg;
use crate::store::{Language, Settings, Theme, Wording};

pub fn settings(t: &'static Texts, settings: &Settings, can_vibrate: bool, works_offline: bool) -> Html {
    let set = |change: &dyn Fn(&mut Settings)| Msg::from(settings.with(change));
    let languages = Language::all().map(|language| (language.own_name(), Some(language)));
    let themes = [
        (t.settings_automatic(), Theme::System),
        (t.settings_light(), Theme::Light),
        (t.settings_dark(), Theme::Dark),
    ];
    html! {
        <PageFrame title={t.settings_name()}>
            <div class="card">
                <Choice label={t.app_language()}>
                    for (label, language) in [(t.settings_automatic(), None)].into_iter().chain(languages) {
                        <Toggle {label} lang={language.map(Language::tag)} is_picked={settings.language == language} msg={set(&|new| new.language = language)} />
                    }
                </Choice>
                <Choice label={t.settings_theme()}>
                    for (label, theme) in themes {
                        <Toggle {label} is_picked={settings.theme.unwrap_or_default() == theme} msg={set(&|new| new.theme = Some(theme))} />
                    }
                </Choice>
            </div>
            <div class="card">
                { switch(t, t.settings_sound(), settings.sound, |on| set(&|new| new.sound = on)) }
                if settings.sound { <p class="aside">{ t.settings_silent_switch() }</p> }
                { switch(t, t.settings_motion(), settings.motion, |on| set(&|new| new.motion = on)) }
                if can_vibrate { { switch(t, t.settings_vibration(), settings.vibration, |on| set(&|new| new.vibration = on)) } }
            </div>
            <div class="card">
                <Choice label={t.settings_wording()}>
                    for wording in [None].into_iter().chain(Wording::ALL.map(Some)) {
                        <Toggle label={sample(t, wording)} is_picked={settings.wording == wording} msg={set(&|new| new.wording = wording)} />
                    }
                </Choice>
            </div>
            <div class="card">
                { switch(t, t.settings_assist(), settings.assist, |on| set(&|new| new.assist = on)) }
                <p class="aside">{ t.settings_assist_about() }</p>
            </div>
            <div class="card">{ hard_mode_switch(t, settings) }</div>
            <div class="card">
                <NameField label={t.versus_your_name()} name={settings.name()} />
                <NameField label={t.player_in(Seat::Second)} name={settings.names[Seat::Second].clone()} seat={Seat::Second} />
            </div>
            <p class="aside" data-testid="offline">{ if works_offline { t.app_offline_ready() } else { t.app_offline_not_ready() } }</p>
        </PageFrame>
    }
}

fn sample(t: &'static Texts, wording: Option<Wording>) -> String {
    let Some(wording) = wording else { return t.settings_own_wording().into() };
    let score = |strikes, balls| Scoring::new(t, Some(wording), None).score(Score { strikes, balls }, 4);
    match wording {
        Wording::HitsAndBlows | Wording::Ab | Wording::BullsAndCows => score(1, 2),
        Wording::Letters | Wording::StrikesFirst | Wording::BallsFirst => {
            format!("{} / {}", score(1, 2), score(0, 0))
        }
    }
}
