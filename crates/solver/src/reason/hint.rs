//! Steps for a player in the middle of a game. They say more at once than a puzzle's solution does, and change no puzzle.

use baseball_rules::Fact;

use super::count::Count;
use super::{Knowledge, Move, Reasoner};
use crate::protocol::{Step, Technique, Why};

impl Reasoner<'_> {
    /// The simplest step that finds something new. Of suppositions it takes the shortest, and one that only rules a
    /// digit out of a slot last.
    pub fn next_step(&self, known: &Knowledge) -> Option<Step> {
        let count = self.simplest(known);
        if let Some(count) = count.filter(|count| count.technique() == Technique::OneRow) {
            return match count.rows()[..] {
                [row] => self.whole_row(row, known),
                _ => self.take(&Move::Count(count), &mut { *known }),
            };
        }
        let of_one_row = || (0..self.rows()).find_map(|row| self.whole_row(row, known));
        let supposed = || {
            let rank = |(fact, counts): &(Fact, Vec<Count>)| (matches!(fact, Fact::At { .. }), counts.len());
            self.suppositions(known).min_by_key(rank).map(|(fact, counts)| Move::Suppose(fact, counts))
        };
        of_one_row().or_else(|| self.take(&count.map(Move::Count).or_else(supposed)?, &mut { *known }))
    }

    /// All that one row settles.
    fn whole_row(&self, row: usize, before: &Knowledge) -> Option<Step> {
        let (clue, mut known, mut steps) = (self.clues[row], *before, Vec::new());
        let counts = [Count::Matches(row), Count::Strikes(row), Count::Balls(row)].map(Move::Count);
        while let Some(step) = counts.iter().find_map(|count| self.take(count, &mut known)) {
            steps.push(step);
        }
        // With no ball, a digit is where the row has it, or nowhere.
        let digits = clue.guess.digits();
        let only_in_place = if clue.score.balls == 0 { digits } else { &[] };
        let elsewhere = only_in_place.iter().enumerate().flat_map(|(own, &digit)| {
            (0..digits.len())
                .filter(move |&slot| slot != own)
                .map(move |slot| Fact::NotAt { digit, slot: slot as u8 })
        });
        let elsewhere: Vec<Fact> = elsewhere.filter(|&fact| !known.knows(fact)).collect();
        if steps.len() <= 1 && elsewhere.is_empty() {
            return steps.pop();
        }
        let is_placed = |digit: u8| (0..digits.len() as u8).any(|slot| known.knows(Fact::At { digit, slot }));
        let is_implied = |fact: &Fact| match *fact {
            Fact::Present { digit } => is_placed(digit),
            Fact::NotAt { digit, .. } => is_placed(digit) || known.knows(Fact::Absent { digit }),
            Fact::Absent { .. } | Fact::At { .. } => false,
        };
        let facts = steps
            .into_iter()
            .flat_map(|step| step.facts)
            .chain(elsewhere)
            .filter(|fact| !is_implied(fact))
            .collect();
        Some(Step {
            why: Why::WholeRow(clue.score),
            rows: vec![row],
            digits: digits.to_vec(),
            count: 0,
            facts,
        })
    }
}
