//! A finished game: its skill and luck, the moment that decided it, each row, and the coach's own game.

mod screen;
mod view;

use baseball_rules::Seat;
use baseball_solver::protocol::{Answer, Opponent, Question};
use screen::{Findings, ReviewView};
use yew::Html;

use crate::{
    components::SecretView,
    i18n::Texts,
    present::history,
    reducer::{Context, Destination, Notice, Page, Scene, grading, path, records::finished_game},
    store::Terms,
};

pub fn open(path: &str) -> Option<Destination> {
    let rest = path::after(path, "review")?;
    let (id, seat) = rest.split_once('/').unwrap_or((rest, ""));
    let seat = if seat == "1" { Seat::Second } else { Seat::First };
    Some(Destination::page(Review { id: id.into(), seat, picked: None }))
}

struct Review {
    id: String,
    /// Whose guesses are graded.
    seat: Seat,
    picked: Option<usize>,
}

#[derive(Clone, PartialEq)]
struct PickRow(usize);

impl Page for Review {
    type Msg = PickRow;

    fn handle(&mut self, PickRow(row): PickRow, _: &mut Context) -> Result<(), Notice> {
        self.picked = Some(row);
        Ok(())
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        Some(grading::report_on(&finished_game(cx, &self.id)?, self.seat))
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, solver, seat) = (scene.texts(), &scene.cx.solver, self.seat);
        let Some(record) = &finished_game(scene.cx, &self.id) else { return screen::missing(t) };
        let card = record.seen_by(seat);
        let rows = history::wide(scene, &card, &Seat::BOTH.map(|other| name(t, &record.terms, other, seat)));
        let findings = match solver.answer() {
            _ if card.tries(seat) == 0 => Findings::None(t.review.nothing_to_review, rows),
            Some(Answer::Report(report)) => {
                let game = view::Reviewed { scene, record, seat, clues: card.clues(seat), report };
                Findings::Graded(Box::new(game.view(&card, &rows, self.picked)))
            }
            Some(_) => Findings::None(t.review.cannot_review, rows),
            None if solver.has_failed() => Findings::None(t.board.coach_failed, rows),
            None => Findings::None(t.coach.thinking, rows),
        };
        let view = ReviewView {
            heading: format!("{} · {}", t.rules_label(card.rules), record.day),
            is_assisted: record.assisted,
            secret: record.secrets[seat].map(|secret| SecretView::new(t.ending.secret_was, secret)),
            findings,
        };
        screen::review(t, view)
    }
}

fn name(t: &Texts, terms: &Terms, seat: Seat, reviewed: Seat) -> String {
    match &terms.opponent {
        Some(id) => [
            t.turns.you,
            Opponent::with_id(id).map_or(t.turns.computer, |opponent| t.opponent_name(opponent)),
        ][seat]
            .into(),
        None if terms.online => {
            terms.names[seat].or(if seat == reviewed { t.turns.you } else { t.versus.opponent }).into()
        }
        None => terms.names[seat].or(&t.player_in(seat)).into(),
    }
}
