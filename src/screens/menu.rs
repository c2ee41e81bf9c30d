use baseball_rules::{Preset, daily};
use yew::Html;

use super::View;
use crate::{
    components::markup::{group, heading, list, text},
    route::{Mode, Page, Route},
};

pub(super) fn view(view: &View) -> Html {
    let View { model, ui, t, .. } = view;
    let tile = |title: &str, detail: &str, route: &Route| {
        ui.link_with("tile", list(vec![text("b", "", title), text("small", "", detail)]), route)
    };
    let solo = |preset: Preset| {
        let rules = preset.rules();
        tile(t.rules_name(rules), &t.with(t.digit_count, &rules.length()), &Route::Play(Mode::Solo, rules))
    };
    let daily = |preset: Preset| {
        let record = model.store.daily_record(preset.rules(), model.clock.today);
        let state = record.map_or(t.not_played, |record| t.verdicts[record.verdict() as usize]);
        tile(t.rules_name(preset.rules()), state, &Route::Daily(preset.rules(), None))
    };
    let mode = |mode: Mode| tile(t.mode(mode), "", &mode.default_route());
    let page = |title: &str, page| tile(title, "", &Route::Page(page));
    let section =
        |title: &str, tiles: Vec<Html>| group("section", vec![heading(title), group("tiles", tiles)]);

    let [classic, rookie] = daily::PRESETS.map(daily);
    let custom = tile(t.custom, "", &Route::Picker(Mode::Solo));
    let body = vec![
        section(t.solo, vec![solo(Preset::Rookie), solo(Preset::Pro), solo(Preset::Classic), custom]),
        section(t.daily, vec![classic, rookie, page(t.calendar, Page::Calendar)]),
        section(t.rival, vec![mode(Mode::RivalRace), mode(Mode::RivalDuel), mode(Mode::Referee)]),
        section(t.together, vec![mode(Mode::Race), mode(Mode::Duel)]),
        section(t.online, vec![mode(Mode::OnlineRace), mode(Mode::OnlineDuel), mode(Mode::Compose)]),
        section(
            t.more,
            vec![page(t.records, Page::Stats), page(t.settings, Page::Settings), page(t.help, Page::Help)],
        ),
    ];
    view.page(t.title, body)
}
