use baseball_rules::{Date, Preset};
use yew::prelude::*;

use crate::components::{Icon, PageFrame, TileView, preset_tile, tile_grid};
use crate::i18n::Texts;
use crate::present::characters;
use crate::reducer::Route;
use crate::routes;

pub fn more(t: &Texts, today: Date) -> Html {
    let rookie = Preset::Rookie.rules();
    let presets = [Preset::Rookie, Preset::Classic, Preset::Pro]
        .map(|preset| preset_tile(t, preset, routes::new_game(preset.rules())));
    let custom =
        TileView::new(Icon::SLIDERS, t.rules_custom(), t.picker_custom_about(), routes::rules_for("solo"))
            .id("custom");
    let dailies = [
        TileView::new(Icon::CAP, &t.daily_of_day(t.rules_rookie()), "", routes::daily(rookie, today)),
        TileView::new(Icon::CALENDAR, t.daily_calendar(), "", routes::calendar()).id("calendar"),
    ];
    let opponents = [
        TileView::new(Icon::FLAG, t.versus_race(), "", routes::under("rival/race", rookie)),
        TileView::new(Icon::SWAP, t.versus_duel(), "", routes::rival_duel(rookie)),
        TileView::new(Icon::Face(characters::of(None).head), t.batter(None).name, "", routes::dodge(rookie))
            .id("dodge"),
        TileView::new(Icon::CLIPBOARD, t.referee_name(), "", routes::under("referee", rookie)),
    ];
    let tools = [
        TileView::new(Icon::SEARCH, t.referee_solver(), "", Route::new("solve")).id("solver"),
        TileView::new(Icon::DOOR, t.open_name(), "", routes::open_link()),
        TileView::new(Icon::HELP, t.app_help(), "", routes::help()),
        TileView::new(Icon::SLIDERS, t.settings_name(), "", routes::settings()).id("settings"),
    ];
    html! {
        <PageFrame title={t.more_name()}>
            { tile_grid(&tools) }
            <h2>{ t.rules_solo() }</h2>
            { tile_grid(&[&presets[..], &[custom], &dailies].concat()) }
            <h2>{ t.computer_name() }</h2>
            { tile_grid(&opponents) }
        </PageFrame>
    }
}
