//! The end of a game: the result, the secret, and what can come next.

use baseball_rules::{Format, Outcome, Preset, Seat};

use crate::{
    i18n::duration,
    message::Msg,
    modes::Address,
    present::BoardScene,
    store::Verdict,
    view::{Block, Control, EndingView, Secret},
};

pub fn view(scene: &BoardScene, address: &Address) -> EndingView {
    let (t, table) = (scene.t, scene.table);
    let next = if table.has_two_seats() { t.rematch } else { t.new_game };
    let resigner = table.card.resigned.filter(|_| table.has_two_seats());
    let details = figures(scene, address).or(resigner.map(|seat| t.with(t.name_gave_up, &table.names[seat])));
    EndingView {
        headline: headline(scene),
        is_win: table.verdict() == Some(Verdict::Won),
        secrets: secrets(scene),
        details: Vec::from_iter(details.map(Block::aside)),
        next: Control::new(next, Msg::NewGame).main().id("new-game"),
        more: Vec::from_iter(scene.review_link(t.review, table.seat)),
    }
}

fn headline(scene: &BoardScene) -> String {
    let (t, table) = (scene.t, scene.table);
    let is_rookie = table.card.rules == Preset::Rookie.rules();
    match table.card.outcome() {
        None => String::new(),
        Some(Outcome::Draw) => t.draw.into(),
        Some(Outcome::Won(Seat::First)) if !table.has_two_seats() => {
            (if is_rookie { t.player_wins } else { t.home_run }).into()
        }
        Some(Outcome::Won(seat)) if table.has_two_seats() || is_rookie => {
            t.with(t.name_wins, &table.names[seat])
        }
        Some(Outcome::Won(_)) => {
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

/// The guesses, the time and the streak of a solo win.
fn figures(scene: &BoardScene, address: &Address) -> Option<String> {
    let (t, table, world) = (scene.t, scene.table, scene.world);
    let shelf =
        address.shelf().filter(|_| !table.has_two_seats() && table.verdict() == Some(Verdict::Won))?;
    let ledger = world.store.ledger(shelf.kind, table.card.rules);
    let record = ledger.game(&scene.board.id)?.record()?;
    let (streak, _) = (shelf.streaks)(&ledger, world.clock.today);
    let mut words = vec![t.with(t.solved_in, &record.guesses()), duration(record.millis / 1000)];
    words.extend((streak > 1 && !record.assisted).then(|| t.with(t.streak_of, &streak)));
    Some(words.join(" · "))
}
