//! What the records have to say of the game on the board.

use super::next_step;
use crate::career::earnings::{self, Best};
use crate::career::{Streaks, feats, kind};
use crate::reducer::{BoardScene, Remarks, Task};

pub fn of(scene: &BoardScene) -> Remarks {
    let earlier_result = earlier_result(scene);
    if scene.table.task != Task::Over {
        return Remarks { earlier_result, ..Remarks::default() };
    }
    Remarks {
        awards: feats::in_words(scene.t, &scene.board.earned),
        best: best_earned(scene),
        next_step: next_step::for_beginner(scene),
        earlier_result,
    }
}

/// A backup link brings a day's result without its rows, so the board is dealt again.
fn earlier_result(scene: &BoardScene) -> Option<String> {
    let (t, setup) = (scene.t, &scene.game.setup);
    let day = setup.fixed.as_ref()?.day?.ordinal();
    let ledger = scene.store.ledger(setup.kind.as_ref()?, setup.rules?);
    let game = ledger.games.iter().rfind(|game| game.day == day).filter(|game| game.is_only_told())?;
    let result =
        if game.solved { scene.cx.scoring().win_in(game.guesses) } else { t.challenge_not_found().into() };
    Some(t.daily_result_stands(result))
}

/// The best that the newest game did for its ledger, if it was a hunt that was won with no help.
fn best_earned(scene: &BoardScene) -> Option<String> {
    let (t, store, rules) = (scene.t, scene.store, scene.table.card.rules);
    let kind = if scene.table.has_two_seats() { None } else { scene.game.setup.kind.clone() }?;
    let ledger = store.ledger(&kind, rules);
    let game =
        ledger.games.last().filter(|game| game.id() == Some(&scene.board.id) && game.is_clean_win())?;
    let tally = &ledger.tally;
    let as_good: u32 = tally.wins_by_guesses.iter().take(game.guesses as usize).sum();
    let streak = Streaks::of(store, &kind, rules, scene.today).current;
    // After a backup link the ledger lacks the older games, and only what was written down knows of them.
    let has_raised = |best: Best| scene.board.earned.contains(&best.name(&kind, rules));
    let is_only_kind_won = || earnings::ledgers_with_bests(store).filter(|id| id.rules == rules).count() == 1;
    Some(if tally.won == 1 && has_raised(Best::Streak) {
        is_only_kind_won().then(|| t.ending_first_win(t.rules_name(rules)))?
    } else if as_good == 1 && has_raised(Best::Guesses) {
        t.ending_fewest_guesses().into()
    } else if tally.best_millis == game.record().map(|record| record.millis) && has_raised(Best::Time) {
        t.ending_fastest_time().into()
    } else if kind != kind::DAILY && streak > 1 {
        t.ending_streak_of(streak)
    } else {
        return None;
    })
}
