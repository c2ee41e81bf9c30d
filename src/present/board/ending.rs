//! The end of a game: the result, the secret, and what it earned.

use baseball_rules::{Format, Outcome, Rules, Seat};

use super::EndingConfig;
use crate::components::{EndingView, SecretView};
use crate::reducer::{BoardScene, Remarks};
use crate::routes;
use crate::store::Verdict;

pub fn view(scene: &BoardScene, config: EndingConfig, remarks: Remarks) -> EndingView {
    let (t, table) = (scene.t, scene.table);
    // A clock can end a game that its card has not decided.
    let verdict = table.verdict().unwrap_or(Verdict::Lost);
    let (headline, detail) = if table.has_two_seats() {
        let resigned = table.card.resigned.map(|seat| t.ending_name_gave_up(&table.names[seat]));
        (who_won(scene), resigned)
    } else {
        result_of_hunt(scene, verdict)
    };
    // The usual detail belongs to the usual headline.
    let (headline, detail) = config.headline.map_or((headline, detail), |own| (own, None));

    EndingView {
        headline,
        is_win: config.is_win.unwrap_or(verdict == Verdict::Won),
        detail: config.advice.or(config.quote.map(|words| t.computer_quote(words))).or(detail),
        earned: config.award.or(remarks.awards).or(if config.hides_bests { None } else { remarks.best }),
        secrets: config.secrets.unwrap_or_else(|| secrets(scene)),
        review: (!config.hides_review && table.tries(table.seat) > 0)
            .then(|| routes::review(&scene.board.id, table.seat)),
    }
}

/// The headline, and the words under it.
fn result_of_hunt(scene: &BoardScene, verdict: Verdict) -> (String, Option<String>) {
    let (t, card) = (scene.t, &scene.table.card);
    let has_own_ending = scene.keeps_preset_wording && card.rules == Rules::ROOKIE;
    let strikeout = scene.cx.scoring().win_in(card.rows.len());
    match (verdict, has_own_ending) {
        (Verdict::Won, true) => (t.ending_player_wins().into(), Some(strikeout)),
        (Verdict::Won, false) => (format!("{strikeout}!"), None),
        (_, true) => (t.ending_name_wins(t.turns_computer()), None),
        (_, false) if card.resigned.is_some() => (t.ending_gave_up().into(), None),
        (_, false) => (t.ending_out_of_tries().into(), None),
    }
}

fn who_won(scene: &BoardScene) -> String {
    let (t, table) = (scene.t, scene.table);
    match table.card.outcome() {
        Some(Outcome::Won(seat)) if seat == table.owner && !table.is_shared => {
            let other = &table.names[seat.other()];
            if other == t.versus_opponent() { t.ending_you_won().into() } else { t.ending_you_beat(other) }
        }
        // A friend may have that name too.
        Some(Outcome::Won(seat)) if table.names[seat] == t.turns_you() => t.ending_opponent_wins().into(),
        Some(Outcome::Won(seat)) => t.ending_name_wins(&table.names[seat]),
        Some(Outcome::Draw) | None => t.ending_draw().into(),
    }
}

/// The secrets that the table has revealed.
pub fn secrets(scene: &BoardScene) -> Vec<SecretView> {
    let table = scene.table;
    let chased_by = |seat: Seat, label: &str| {
        let id = if seat == table.owner { "secret" } else { "own-secret" };
        Some(SecretView { id: Some(id), ..SecretView::new(label, table.revealed[seat]?) })
    };
    match table.card.format {
        Format::Duel => Seat::BOTH
            .into_iter()
            .filter_map(|keeper| chased_by(keeper.other(), &table.names[keeper]))
            .collect(),
        Format::Solo | Format::Race | Format::OpenRace => {
            Vec::from_iter(chased_by(table.owner, scene.t.ending_secret_was()))
        }
    }
}
