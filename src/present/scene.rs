//! What a view is made from.

use std::ops::Deref;

use baseball_rules::{Format, Name, Preset, Rules, Score, Scorecard, Seat};

use crate::{
    i18n::{ScoreStyle, Texts},
    message::{Msg, News, TextTarget},
    modes::Address,
    reducer::{Browsing, Model, Screen},
    route::Route,
    store::{Board, Settings},
    table::Table,
    view::{Control, Field, HistoryView, Messages, RowLayout, RowView, ScoreView, Tile},
    world::World,
};

pub struct Scene<'a> {
    pub world: &'a World,
    pub route: &'a Route,
    pub screen: &'a Screen,
    pub browsing: &'a Browsing,
    pub t: &'static Texts,
    pub settings: Settings,
    /// The rules of the game in front of the player, or of the one that they just left.
    pub rules: Rules,
}

/// A scene with a game in it.
pub struct BoardScene<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub board: &'a Board,
    pub table: &'a Table,
}

impl<'a> Scene<'a> {
    pub(super) fn of(model: &'a Model) -> Self {
        let Model { world, route, screen, browsing, .. } = model;
        let last = || world.store.last_route()?.parse::<Address>().ok()?.setup().rules;
        let rules =
            model.table().map(|table| table.card.rules).or_else(last).unwrap_or(Preset::Rookie.rules());
        Self { world, route, screen, browsing, t: world.texts(), settings: world.store.settings(), rules }
    }

    pub fn style(&self, rules: Rules) -> ScoreStyle {
        ScoreStyle::of(rules, self.settings.wording)
    }

    /// The message that makes one change to the settings.
    pub fn setting(&self, change: impl FnOnce(&mut Settings)) -> Msg {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Msg::Configure(Box::new(settings))
    }

    pub fn name_field(&self, label: &str, seat: Seat) -> Field {
        let field =
            Field::new(label, self.settings.names[seat].as_str(), Name::MAX_CHARS, TextTarget::Name(seat));
        Field { id: (seat == Seat::First).then_some("name"), ..field }
    }

    /// Why a form's input was refused.
    pub fn refusal(&self) -> Messages {
        Messages { prompt: None, ..self.messages(None) }
    }

    /// Why input was refused, or else any good news and the screen's own `prompt`.
    pub fn messages(&self, prompt: Option<String>) -> Messages {
        let t = self.t;
        let notice = self.screen.notice.as_ref().map(|notice| t.notice(notice, self.rules));
        let news = self.screen.news.map(|news| match news {
            News::Copied { .. } => t.copied.into(),
            News::Imported(games) => t.with(t.imported, &games),
        });
        let both = [news, prompt].into_iter().flatten().reduce(|news, prompt| format!("{news} · {prompt}"));
        Messages { prompt: both.filter(|_| notice.is_none()), call: None, notice }
    }

    pub fn score(&self, rules: Rules, score: Score, is_short: bool) -> ScoreView {
        let (t, style, length) = (self.t, self.style(rules), rules.length());
        let words =
            if is_short { t.short_score(style, score, length) } else { t.score(style, score, length) };
        ScoreView { score, length, words }
    }

    /// A duel always has two columns.
    pub fn history(&self, card: &Scorecard, names: &[String; 2], layout: RowLayout) -> HistoryView {
        self.history_after(0, card, names, layout)
    }

    /// The same, with the first `plain` rows as plain text.
    pub(super) fn history_after(
        &self,
        plain: usize,
        card: &Scorecard,
        names: &[String; 2],
        layout: RowLayout,
    ) -> HistoryView {
        let (length, is_solo, is_duel) =
            (card.rules.length(), card.format == Format::Solo, card.format == Format::Duel);
        let is_short = !is_solo || layout != RowLayout::Wide || length > 4;
        let row = |(place, row): (usize, &baseball_rules::Row)| {
            // A duel is two separate hunts, each with its own numbering.
            let number = 1 + if is_duel { place / 2 } else { place };
            let thrower = (!is_solo).then(|| names[row.seat].clone());
            RowView {
                number,
                guess: row.guess,
                tiles: row.guess.map_or_else(|| vec![Tile::default(); length], Tile::row),
                score: self.score(card.rules, row.score, is_short),
                seat: (!is_solo).then_some(row.seat),
                spoken: self.t.spoken_row(thrower.as_deref(), number, row),
                thrower: thrower.filter(|_| !is_duel),
                is_pointed: false,
                is_fresh: false,
                remark: None,
                action: None,
            }
        };
        HistoryView {
            earlier: card.placed_clues(Seat::First).take(plain).map(|(_, clue)| clue).collect(),
            rows: card.rows.iter().enumerate().skip(plain).map(row).collect(),
            layout: if is_duel { RowLayout::TwoColumns } else { layout },
            length,
            waiting: None,
            row_id: "row",
        }
    }
}

impl BoardScene<'_> {
    /// `None` if that seat made no guess.
    pub fn review_link(&self, label: &str, seat: Seat) -> Option<Control> {
        let review = Route::Review(self.board.id.clone(), seat);
        (self.table.tries(seat) > 0).then(|| Control::new(label, review).id("open-review"))
    }
}

impl<'a> Deref for BoardScene<'a> {
    type Target = Scene<'a>;

    fn deref(&self) -> &Scene<'a> {
        self.scene
    }
}
