//! Asks who to play against, and then how.

use std::convert::Infallible;

use yew::Html;

use super::{Menu, entries, screen};
use crate::{
    components::TileView,
    present::menu::{Opposition, Section, tiles_in},
    reducer::{Page, Route, Scene},
};

pub const STEM: &str = "versus";

pub struct Versus {
    pub menus: &'static [Menu],
    /// The id of the answer to the first question, if it has been given.
    pub opposition: String,
}

impl Page for Versus {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let (t, entries) = (scene.texts(), entries(self.menus, scene));
        let mut answers: Vec<Opposition> = Vec::new();
        for entry in &entries {
            if let Section::Versus(answer) = entry.section
                && !answers.contains(&answer)
            {
                answers.push(answer);
            }
        }
        if let Some(&answer) = answers.iter().find(|answer| answer.id == self.opposition) {
            return screen::question(
                answer.name,
                t.home.ask_how,
                &tiles_in(&entries, &Section::Versus(answer)),
            );
        }
        let tile = |answer: &Opposition| {
            TileView::new(
                answer.icon,
                answer.name,
                answer.about,
                Route::new(format_args!("{STEM}/{}", answer.id)),
            )
        };
        screen::question(t.home.versus, t.home.ask_who, &answers.iter().map(tile).collect::<Vec<_>>())
    }
}
