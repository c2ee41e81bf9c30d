//! The end of a game: the result, the secret, and what can come next.

use baseball_rules::{Format, Outcome, Preset, Seat};

use crate::{
    i18n::duration,
    message::Msg,
    modes::{Address, Shelf},
    present::BoardScene,
    store::{Ledger, Record, Verdict},
    view::{Control, EndingView, Hit, Secret},
};

pub fn view(scene: &BoardScene, address: &Address) -> EndingView {
    let (t, table) = (scene.t, scene.table);
    let (card, is_win) = (&table.card, table.verdict() == Some(Verdict::Won));
    let hit = (is_win && !table.has_two_seats()).then(|| Hit::of(card.rows.len(), card.rules.par()));
    let next = if table.has_two_seats() { t.rematch } else { t.new_game };
    let mut ending = EndingView {
        headline: headline(scene, hit),
        is_win,
        hit,
        figures: card
            .resigned
            .filter(|_| table.has_two_seats())
            .map(|seat| t.with(t.name_gave_up, &table.names[seat])),
        skill: scene
            .world
            .store
            .recent_record(&scene.board.id)
            .and_then(|record| record.skill)
            .filter(|_| !table.is_shared),
        cheers: Vec::new(),
        secrets: secrets(scene),
        details: Vec::new(),
        ways_to_share: None,
        next: Control::new(next, Msg::NewGame).main().id("new-game").shortcut("N"),
        more: Vec::from_iter(scene.review_link(t.review, table.seat)),
    };
    if hit.is_some() {
        let mut figures = vec![t.with(t.solved_in, &card.rows.len()), t.with(t.par_is, &card.rules.par())];
        if let Some(shelf) = address.shelf() {
            let ledger = scene.world.store.ledger(shelf.kind.clone(), card.rules);
            if let Some(record) = ledger.game(&scene.board.id).and_then(|game| game.record()) {
                figures.push(duration(record.millis / 1000));
                ending.cheers = cheers(scene, &shelf, &ledger, &record);
            }
        }
        ending.figures = Some(figures.join(" · "));
    }
    ending
}

fn headline(scene: &BoardScene, hit: Option<Hit>) -> String {
    let (t, table) = (scene.t, scene.table);
    let is_rookie = table.card.rules == Preset::Rookie.rules();
    match (table.card.outcome(), hit) {
        (None, _) => String::new(),
        (_, Some(hit)) => (if is_rookie { t.player_wins } else { t.hit(hit) }).into(),
        (Some(Outcome::Draw), _) => t.draw.into(),
        (Some(Outcome::Won(seat)), _) if table.names[seat] == t.you => t.player_wins.into(),
        (Some(Outcome::Won(seat)), _) if table.has_two_seats() || is_rookie => {
            t.with(t.name_wins, &table.names[seat])
        }
        (Some(Outcome::Won(_)), _) => {
            (if table.card.resigned.is_some() { t.gave_up } else { t.out_of_tries }).into()
        }
    }
}

fn secrets(scene: &BoardScene) -> Vec<Secret> {
    let table = scene.table;
    let chased_by = |seat: Seat, label: &str| {
        let id = if seat == table.owner { "secret" } else { "own-secret" };
        Some(Secret { id: Some(id), ..Secret::new(label, table.revealed[seat]?) })
    };
    match table.card.format {
        Format::Duel => Seat::BOTH
            .into_iter()
            .filter_map(|keeper| chased_by(keeper.other(), &table.names[keeper]))
            .collect(),
        Format::Solo | Format::Race | Format::OpenRace => {
            Vec::from_iter(chased_by(table.owner, scene.t.secret_was))
        }
    }
}

/// The bests and the streak that the newest game made.
fn cheers(scene: &BoardScene, shelf: &Shelf, ledger: &Ledger, record: &Record) -> Vec<String> {
    let (t, tally) = (scene.t, &ledger.tally);
    if record.assisted || ledger.games.last().is_none_or(|newest| newest.id() != Some(&record.id)) {
        return Vec::new();
    }
    let wins: u32 = tally.wins_by_guesses.iter().sum();
    let as_good: u32 = tally.wins_by_guesses.iter().take(record.guesses()).sum();
    let (streak, best) = (shelf.streaks)(ledger, scene.world.clock.today);
    let run = (streak > 1 && record.began <= record.day).then(|| t.with((shelf.streak_words)(t), &streak));
    let cheers = [
        (tally.won == 1).then(|| t.first_win.into()),
        (wins > 1 && as_good == 1).then(|| t.fewest_guesses.into()),
        (wins > 1 && tally.best_millis == Some(record.millis)).then(|| t.fastest_time.into()),
        run.map(|run| if streak == best && streak > 2 { t.with(t.longest_streak, &run) } else { run }),
    ];
    cheers.into_iter().flatten().collect()
}
