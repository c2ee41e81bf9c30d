use baseball_rules::Format;

use super::{Scene, parts};
use crate::view::{Block, PageView};

pub fn page(scene: &Scene) -> PageView {
    let t = scene.t;
    let contests = [Format::Race, Format::Duel].map(|format| (t.format(format), t.about(format)));
    let topics = t.help_topics.iter().copied().chain(contests);
    let mut blocks = vec![Block::Scoreboard(parts::lesson(scene, scene.rules))];
    blocks.extend(
        topics.map(|(topic, words)| Block::Card(vec![Block::Heading(topic.into()), Block::text(words)])),
    );
    blocks.push(Block::Card(vec![Block::Heading(t.keyboard.into()), Block::Shortcuts]));
    PageView::of_blocks(t.help, blocks)
}
