use super::{Scene, parts};
use crate::view::{Block, PageView};

pub fn page(scene: &Scene) -> PageView {
    let t = scene.t;
    let topics =
        [(t.race, t.about_race), (t.duel, t.about_duel)].into_iter().chain(t.help_topics.iter().copied());
    let mut blocks = vec![Block::Card(vec![parts::lesson(scene, scene.rules)])];
    blocks.extend(
        topics.map(|(topic, words)| Block::Card(vec![Block::Heading(topic.into()), Block::text(words)])),
    );
    PageView::of_blocks(t.help, blocks)
}
