//! A link on its way to a friend: as text for a messenger, a picture or a QR code. None of them gives away a digit.

use baseball_rules::{Name, Seat, circle::Circle};

use super::{BoardScene, Scene};
use crate::{
    message::{Delivery, Msg, Post, Sharing},
    route::Route,
    view::{Block, BoardView, Control, Field, Icon, Panel, PictureView},
};

/// A longer game shows its first and last rows only.
const MOST_ROWS: usize = 12;

/// What is sent, and what sending it does.
pub struct Parcel {
    pub label: &'static str,
    /// The button's `data-testid`.
    pub id: &'static str,
    pub words: String,
    pub link: Route,
    pub picture: Option<PictureView>,
    /// The player's own part of the circle that it goes to.
    pub circle: Option<Circle>,
    pub own_challenge: Option<String>,
    /// The choice of that circle, if there is one to make.
    pub destinations: Option<Block>,
    /// That choice must be seen before anything is sent.
    pub must_choose: bool,
}

impl Parcel {
    pub fn new(label: &'static str, id: &'static str, words: String, link: Route) -> Self {
        let (picture, circle, own_challenge, destinations, must_choose) = Default::default();
        Self { label, id, words, link, picture, circle, own_challenge, destinations, must_choose }
    }

    fn text(&self, scene: &Scene) -> String {
        format!("{}\n{}", self.words, scene.world.link_to(&self.link))
    }

    fn post(&self, by: Delivery) -> Msg {
        Msg::Post(Box::new(Post {
            circle: self.circle.clone(),
            own_challenge: self.own_challenge.clone(),
            by,
        }))
    }

    pub fn button(&self, scene: &Scene) -> Control {
        let send = Control::new(self.label, self.post(Delivery::Text(self.text(scene))));
        Control { value: Some(scene.world.link_to(&self.link)), ..send.id(self.id) }
    }

    /// For a page: the button, and the QR code once it is asked for.
    pub fn blocks(&self, scene: &Scene) -> Vec<Block> {
        let mut blocks = Vec::from_iter(self.qr(scene));
        blocks.extend(scene.name_before_sharing());
        blocks.push(Block::Buttons(
            self.qr_button(scene).into_iter().chain([self.button(scene).main()]).collect(),
        ));
        blocks.push(Block::Messages(scene.messages(None)));
        blocks
    }

    /// Makes sending the ending's main button.
    pub fn lead(self, scene: &Scene, view: &mut BoardView) {
        if let Some(ending) = &mut view.ending {
            ending.details.extend(scene.name_before_sharing());
            ending.lead_with(self.button_or_panel(scene, self.must_choose));
        }
        self.add_other_ways(scene, view);
    }

    /// Adds sending to the ending's other buttons.
    pub fn offer(self, scene: &Scene, view: &mut BoardView) {
        if let Some(ending) = &mut view.ending {
            ending
                .more
                .push(self.button_or_panel(scene, self.must_choose || scene.name_before_sharing().is_some()));
        }
        self.add_other_ways(scene, view);
    }

    fn button_or_panel(&self, scene: &Scene, must_ask: bool) -> Control {
        let button = self.button(scene);
        if must_ask {
            Control { action: Msg::ShowSharing(Some(Sharing::Ways)).into(), ..button }
        } else {
            button
        }
    }

    fn qr(&self, scene: &Scene) -> Option<Block> {
        (scene.screen.sharing == Some(Sharing::Qr)).then(|| Block::Qr(scene.world.link_to(&self.link)))
    }

    fn qr_button(&self, scene: &Scene) -> Option<Control> {
        (scene.screen.sharing != Some(Sharing::Qr))
            .then(|| Control::new(scene.t.show_qr, self.post(Delivery::Qr)).id("show-qr"))
    }

    fn add_other_ways(self, scene: &Scene, view: &mut BoardView) {
        let t = scene.t;
        let ways = Control::new(t.ways_to_share, Msg::ShowSharing(Some(Sharing::Ways)))
            .icon(Icon::Picture)
            .id("share-ways");
        view.ending.iter_mut().for_each(|ending| ending.ways_to_share = Some(ways.clone()));
        let Some(sharing) = scene.screen.sharing else { return };
        let picture = self.picture.clone().map(|picture| PictureView { text: self.text(scene), ..picture });
        let picture_button = picture.as_ref().map(|_| match sharing {
            Sharing::Ways => Control::new(t.send_picture, self.post(Delivery::Picture)).id("share-picture"),
            Sharing::Qr => Control::new(t.picture, Msg::ShowSharing(Some(Sharing::Ways))),
        });
        let close = Control::new(t.close, Msg::ShowSharing(None)).id("close-sharing");
        let mut blocks = Vec::from_iter(scene.name_before_sharing());
        blocks.extend(self.destinations.clone());
        blocks.push(Block::Buttons(picture_button.into_iter().chain(self.qr_button(scene)).collect()));
        blocks.push(Block::Buttons(vec![close, self.button(scene).main()]));
        view.cover = Vec::from_iter(self.qr(scene).or(picture.map(Block::Picture)));
        view.panel = Panel::Blocks("sharing", blocks);
        (view.ending, view.caption, view.below) = (None, None, Vec::new());
    }
}

impl Scene<'_> {
    /// A button that sends `words` and a link, and changes nothing.
    pub fn share_link(&self, label: &str, words: &str, link: &Route) -> Control {
        let url = self.world.link_to(link);
        Control { value: Some(url.clone()), ..Control::new(label, Msg::Share(format!("{words}\n{url}"))) }
    }

    /// The player's name, or the one that stands in for it.
    pub fn own_name(&self) -> Name {
        let name = &self.settings.names[Seat::First];
        self.world.store.me().map_or(name.clone(), |me| Name::new(&self.t.name_of(name, me.id)))
    }

    fn name_before_sharing(&self) -> Option<Block> {
        let field = || Field {
            initial: self.own_name().to_string(),
            ..self.name_field(self.t.name_in_links, Seat::First)
        };
        self.world.store.me().filter(|me| !me.has_shared).map(|_| Block::Field(field()))
    }
}

impl BoardScene<'_> {
    /// This solo game's lamps, in words and as a picture. `title` says which game it was.
    pub fn result_parcel(&self, label: &'static str, id: &'static str, title: &str, link: Route) -> Parcel {
        let (t, card) = (self.t, &self.table.card);
        let tries = if card.solved(Seat::First) { card.rows.len().to_string() } else { "X".into() };
        let result = format!("{tries}/{}", card.rules.tries().map_or("∞".into(), |limit| limit.to_string()));
        let skill = self.world.store.record(&self.board.id).and_then(|record| record.skill);
        let remarks = [
            skill.map(|skill| format!("{} {skill}", t.skill)),
            self.table.terms.hard.then(|| t.hard_mode.into()),
            self.board.assisted.then(|| t.assisted.into()),
        ];
        let remarks: Vec<String> = remarks.into_iter().flatten().collect();

        let mut lines =
            vec![[&[format!("⚾ {} {title} {result}", t.title)], &remarks[..]].concat().join(" · ")];
        let skipped = MOST_ROWS / 2..card.rows.len().saturating_sub(MOST_ROWS / 2);
        let mut rows = Vec::new();
        for (place, row) in card.rows.iter().enumerate() {
            let (strikes, balls) = (usize::from(row.score.strikes), usize::from(row.score.balls));
            let unlit = if strikes + balls == 0 { "🔴" } else { "⚪" };
            if !skipped.contains(&place) {
                let unlit = unlit.repeat(card.rules.length() - strikes - balls);
                lines.push(format!("{}{}{unlit} {}", "🟡".repeat(strikes), "🟢".repeat(balls), row.score));
                rows.push((place + 1, row.score));
            } else if place == skipped.start {
                lines.push("⋮".into());
            }
        }
        let picture = PictureView {
            title: title.into(),
            name: self.own_name().to_string(),
            result,
            remarks,
            rows,
            length: card.rules.length(),
            text: String::new(),
        };
        Parcel { picture: Some(picture), ..Parcel::new(label, id, lines.join("\n"), link) }
    }
}
