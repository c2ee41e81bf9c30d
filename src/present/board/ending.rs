//! The end of a game: the result, the secret, and what it earned.

use baseball_rules::{Format, Outcome, Preset, Seat};

use crate::{
    career::{Hit, Streaks, kind},
    components::{EndingView, SecretView},
    i18n::duration,
    reducer::{BoardScene, Task},
    routes,
    store::{Ledger, Record, Verdict},
};

/// `None` until the game is over.
pub fn ending(scene: &BoardScene) -> Option<EndingView> {
    let (t, table, card, store) = (scene.first_texts(), scene.table, &scene.table.card, &scene.cx.store);
    if table.task != Task::Over {
        return None;
    }
    let is_win = table.verdict() == Some(Verdict::Won);
    let hit = (is_win && !table.has_two_seats()).then(|| Hit::of(card.rows.len(), card.rules.par()));
    let mut ending = EndingView { hit, ..EndingView::saying(headline(scene, hit), is_win, secrets(scene)) };
    if table.tries(table.seat) > 0 {
        ending.review = Some(routes::review(&scene.board.id, table.seat));
    }
    if !table.is_shared {
        ending.skill = store.recent_record(&scene.board.id).and_then(|record| record.skill);
    }
    if table.has_two_seats() {
        ending.figures = card.resigned.map(|seat| t.ending.name_gave_up.with(&table.names[seat]));
    } else if is_win {
        let mut figures =
            vec![t.ending.solved_in.with(card.rows.len()), t.ending.par_is.with(card.rules.par())];
        if let Some(ledger) = scene.game.setup.kind.clone().map(|kind| store.ledger(kind, card.rules))
            && let Some(record) = ledger.game(&scene.board.id).and_then(|game| game.record())
        {
            figures.push(duration(record.millis / 1000));
            ending.cheers = cheers(scene, &ledger, &record);
        }
        ending.figures = Some(figures.join(" · "));
    }
    Some(ending)
}

fn headline(scene: &BoardScene, hit: Option<Hit>) -> String {
    let (t, table) = (scene.first_texts(), scene.table);
    let is_rookie = table.card.rules == Preset::Rookie.rules();
    match (table.card.outcome(), hit) {
        (None, _) => String::new(),
        (_, Some(hit)) => (if is_rookie { t.ending.player_wins } else { hit.name(t) }).into(),
        (Some(Outcome::Draw), _) => t.ending.draw.into(),
        (Some(Outcome::Won(seat)), _) if seat == table.owner && table.names[seat] == t.turns.you => {
            t.ending.player_wins.into()
        }
        // A friend may have that name too.
        (Some(Outcome::Won(seat)), _) if table.names[seat] == t.turns.you => t.ending.opponent_wins.into(),
        (Some(Outcome::Won(seat)), _) if table.has_two_seats() || is_rookie => {
            t.ending.name_wins.with(&table.names[seat])
        }
        (Some(Outcome::Won(_)), _) => {
            (if table.card.resigned.is_some() { t.ending.gave_up } else { t.ending.out_of_tries }).into()
        }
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
            Vec::from_iter(chased_by(table.owner, scene.first_texts().ending.secret_was))
        }
    }
}

/// The bests and the streak that the newest game made.
fn cheers(scene: &BoardScene, ledger: &Ledger, record: &Record) -> Vec<String> {
    let (t, tally, mut cheers) = (scene.first_texts(), &ledger.tally, Vec::new());
    if record.assisted || ledger.games.last().is_none_or(|newest| newest.id() != Some(&record.id)) {
        return cheers;
    }
    let wins: u32 = tally.wins_by_guesses.iter().sum();
    let as_good: u32 = tally.wins_by_guesses.iter().take(record.guesses()).sum();
    if tally.won == 1 {
        cheers.push(t.ending.first_win.into());
    }
    if wins > 1 && as_good == 1 {
        cheers.push(t.ending.fewest_guesses.into());
    }
    if wins > 1 && tally.best_millis == Some(record.millis) {
        cheers.push(t.ending.fastest_time.into());
    }
    let Streaks { current, best } =
        Streaks::of(&scene.cx.store, &record.kind, record.card.rules, scene.cx.clock.today);
    if current > 1 && record.began <= record.day {
        let run = (if record.kind == kind::DAILY { t.ending.days_running } else { t.ending.streak_of })
            .with(current);
        cheers.push(if current == best && current > 2 { t.ending.longest_streak.with(run) } else { run });
    }
    cheers
}
