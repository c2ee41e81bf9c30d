use baseball_rules::{Score, Seat};

use super::{Scene, parts};
use crate::{
    i18n::ScoreStyle,
    store::{Language, Theme, Wording},
    view::{Block, Choice, PageView},
};

pub fn page(scene: &Scene) -> PageView {
    let Scene { t, settings, .. } = scene;
    let languages =
        [(t.automatic, None), ("한국어", Some(Language::Korean)), ("English", Some(Language::English))].map(
            |(label, value)| (label, settings.language == value, scene.setting(|new| new.language = value)),
        );
    let themes = [(t.automatic, None), (t.light, Some(Theme::Light)), (t.dark, Some(Theme::Dark))]
        .map(|(label, value)| (label, settings.theme == value, scene.setting(|new| new.theme = value)));
    let wording = |value: Option<Wording>| {
        let sample = |style, strikes, balls| t.score(ScoreStyle::Chosen(style), Score { strikes, balls }, 4);
        let label = value.map_or(t.own_wording.into(), |style| match style {
            Wording::Ab | Wording::BullsAndCows => sample(style, 1, 2),
            Wording::Letters | Wording::StrikesFirst | Wording::BallsFirst => {
                format!("{} / {}", sample(style, 1, 2), sample(style, 0, 0))
            }
        });
        (label, settings.wording == value, scene.setting(|new| new.wording = value))
    };
    let wordings = [None].into_iter().chain(Wording::ALL.map(Some)).map(wording);
    let assist = parts::switch(t, t.assist, settings.assist, |on| scene.setting(|new| new.assist = on));
    let mut effects = vec![
        parts::switch(t, t.sound, settings.sound, |on| scene.setting(|new| new.sound = on)),
        parts::switch(t, t.motion, settings.motion, |on| scene.setting(|new| new.motion = on)),
    ];
    if scene.world.environment.can_vibrate {
        effects.push(parts::switch(t, t.vibration, settings.vibration, |on| {
            scene.setting(|new| new.vibration = on)
        }));
    }
    let cards = [
        vec![Choice::new(t.language, languages).into(), Choice::new(t.theme, themes).into()],
        effects,
        vec![Choice::new(t.wording, wordings).into()],
        vec![assist, Block::aside(t.assist_about)],
        parts::hard_mode(scene).into(),
        vec![
            Block::Field(scene.name_field(t.your_name, Seat::First)),
            Block::Field(scene.name_field(&t.player_in(Seat::Second), Seat::Second)),
        ],
    ];
    PageView::of_blocks(
        t.settings,
        cards.map(Block::Card).into_iter().chain([parts::offline_state(scene)]).collect(),
    )
}
