//! A lesson's puzzle, a step at a time. The player's notes and draft say how far they have come.

use baseball_rules::{Clue, Code, Fact, Seat};
use baseball_solver::protocol::Step;
use serde::{Deserialize, Serialize};

use super::exercise::Guidance;
use crate::present::reasoning;
use crate::reducer::{BoardScene, Highlight};
use crate::store::Board;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Guide {
    has_read_the_rule: bool,
    /// Each got another go.
    pub wrong_throws: Vec<Code>,
}

fn done(board: &Board) -> Vec<Fact> {
    let typed = (0..).zip(board.draft.0).filter_map(|(slot, digit)| Some(Fact::At { digit: digit?, slot }));
    let mut facts = board.notes[Seat::First].current().facts();
    facts.extend(typed);
    facts
}

/// A digit that has been placed or crossed out needs no further note.
fn next_step<'a>(steps: &'a [Step], board: &Board) -> Option<&'a Step> {
    let done = done(board);
    let is_settled = |digit: u8| {
        let mut found = steps.iter().flat_map(|step| &step.facts);
        found.any(|fact| {
            fact.digit() == digit
                && matches!(fact, Fact::At { .. } | Fact::Absent { .. })
                && done.contains(fact)
        })
    };
    steps.iter().find(|step| step.facts.iter().any(|fact| !done.contains(fact) && !is_settled(fact.digit())))
}

impl Guide {
    fn is_at_the_rule(&self, board: &Board) -> bool {
        !self.has_read_the_rule && done(board).is_empty()
    }

    pub fn follow(&mut self, steps: &[Step], board: &mut Board) {
        if !self.is_at_the_rule(board)
            && let Some(step) = next_step(steps, board)
        {
            let notebook = &mut board.notes[Seat::First];
            notebook.write(notebook.current().with_facts(&step.facts));
        }
        self.has_read_the_rule = true;
    }

    pub fn guidance(&self, clues: &[Clue], steps: &[Step], scene: &BoardScene) -> Guidance {
        let (t, pointed) = (scene.t, Highlight::default());
        if self.is_at_the_rule(scene.board) || steps.is_empty() {
            return Guidance { words: None, task: None, pointed, can_follow: !steps.is_empty() };
        }
        let Some(step) = next_step(steps, scene.board) else {
            return Guidance {
                words: Some(t.lesson_all_found().into()),
                task: None,
                pointed,
                can_follow: false,
            };
        };
        let done = done(scene.board);
        let can_be_tapped = |fact: &&Fact| {
            matches!(fact, Fact::Absent { .. })
                && !done.contains(fact)
                && clues.iter().any(|clue| clue.guess.digits().contains(&fact.digit()))
        };
        let out: Vec<u8> = step.facts.iter().filter(can_be_tapped).map(|fact| fact.digit()).collect();
        let task = Some(match step.facts[0] {
            _ if !out.is_empty() => t.lesson_cross_out(t.list(&out)),
            Fact::At { .. } => t.lesson_type_it().into(),
            _ => t.lesson_note_it().into(),
        });
        Guidance {
            words: Some(t.reason(step, scene.cx.scoring())),
            task,
            pointed: reasoning::highlight(step),
            can_follow: true,
        }
    }
}
