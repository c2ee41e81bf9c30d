use baseball_rules::Rules;
use yew::prelude::*;

use crate::components::{Icon, PageFrame, TileView, tile, tile_list};
use crate::i18n::Texts;
use crate::routes;
use crate::routes::Route;

pub fn more(t: &Texts) -> Html {
    let tiles = [
        TileView::new(Icon::BALL, t.picker_more_rules(), "", routes::rules_for("solo")).id("other-rules"),
        TileView::new(Icon::CALENDAR, t.daily_calendar(), "", routes::calendar()).id("calendar"),
        TileView::new(Icon::BAT, t.referee_name(), "", routes::under("referee", Rules::ROOKIE)).id("referee"),
        TileView::new(Icon::SEARCH, t.referee_solver(), "", Route::new("solve")).id("solver"),
        TileView::new(Icon::CLIPBOARD, t.teachers_name(), "", routes::teachers()).id("teachers"),
        TileView::new(Icon::DOOR, t.open_name(), "", routes::open_link()),
        TileView::new(Icon::HELP, t.app_help(), "", routes::help()),
        TileView::new(Icon::SLIDERS, t.settings_name(), "", routes::settings()).id("settings"),
    ];
    html! { <PageFrame title={t.more_name()}><nav class="stalls">{ for tiles.iter().map(tile) }</nav></PageFrame> }
}

pub fn teachers(t: &Texts) -> Html {
    let tiles = [
        TileView::new(
            Icon::PEOPLE,
            t.teachers_projector(),
            t.teachers_projector_about(),
            routes::projector(),
        )
        .id("open-projector"),
        TileView::new(Icon::PHONE, t.table_name(), t.table_about(), routes::table(Rules::ROOKIE))
            .id("open-table"),
        TileView::new(Icon::BULB, t.puzzle_printout(), t.teachers_printout_about(), routes::printout(1, 1))
            .id("printout"),
        TileView::new(Icon::CLIPBOARD, t.class_sheet(), t.teachers_sheets_about(), routes::class_sheets())
            .id("open-sheet"),
    ];
    html! { <PageFrame title={t.teachers_name()}>{ tile_list(&tiles) }</PageFrame> }
}
