//! The coach's report, in a player's words.

use baseball_rules::{Clue, Score, Scorecard, Seat};
use baseball_solver::protocol::{Grade, Label, Report};

use super::habits;
use super::screen::{GradedView, RemarksView};
use crate::career::puzzles::Family;
use crate::components::{ColumnView, HistoryView, RowView};
use crate::present::history;
use crate::reducer::Scene;
use crate::routes;
use crate::store::Record;

/// A game, as one seat saw it, and what the coach makes of it.
pub struct Reviewed<'a> {
    pub scene: &'a Scene<'a>,
    pub record: &'a Record,
    pub seat: Seat,
    pub clues: Vec<Clue>,
    pub report: &'a Report,
}

impl Reviewed<'_> {
    /// `card` has at least one guess of this seat's, and `rows` are that card's.
    pub fn view(&self, card: &Scorecard, rows: &HistoryView, picked: usize) -> GradedView {
        let (t, report, grades) = (self.scene.t, self.report, &self.report.review.grades);
        let row = |(clue, (place, _)): (usize, (usize, Clue))| {
            let remarks =
                grades.iter().position(|grade| grade.clue == clue).and_then(|place| self.remarks(place));
            (RowView { number: clue + 1, ..rows.rows[place].clone() }, remarks)
        };
        let rows: Vec<_> = card.placed_clues(self.seat).enumerate().map(row).collect();
        let costliest = report.costliest.and_then(|place| self.graded(place)).map(|(grade, label)| {
            (t.board_labelled(t.review_pitch_number(grade.clue + 1), self.choice(grade, label)), None)
        });
        let caveat =
            if self.scene.cx.coach.solver.is_proving() { t.coach_proving() } else { t.coach_estimate_only() };
        GradedView {
            skill: report.skill,
            praise: self.praise(),
            lesson: habits::strongest(t, &self.clues, report)
                .or(costliest)
                .or(habits::for_the_careful(t, &self.clues)),
            choices: None,
            opens_on_coach: false,
            caveat: (!report.review.is_exact()).then_some(caveat),
            picked: picked.min(rows.len() - 1),
            rows,
            beside_coach: self.beside_coach(),
        }
    }

    /// The pitch that found out the most, of the soundest ones. Any opening is as good as another, so it comes last.
    fn praise(&self) -> Option<String> {
        let graded = self.report.review.grades.iter().zip(&self.report.labels);
        // A hit among many numbers is luck.
        let has_told = |(grade, _): &(&Grade, _)| {
            grade.after < grade.before && !self.clues[grade.clue].score.wins(self.record.card.rules.length())
        };
        let (grade, &label) = graded.filter(has_told).max_by_key(|(grade, label)| {
            (
                matches!(label, Label::Best | Label::Good),
                grade.clue > 0,
                100 * grade.before / grade.after.max(1),
            )
        })?;
        let (t, pitch) = (self.scene.t, self.clues[grade.clue].guess);
        let cut = t.review_cut_down(pitch, grade.before, grade.after);
        Some(if label == Label::Best { t.sentences(&[&cut, t.review_none_better()]) } else { cut })
    }

    fn graded(&self, place: usize) -> Option<(&Grade, Label)> {
        Some((self.report.review.grades.get(place)?, *self.report.labels.get(place)?))
    }

    /// What the choice of a guess was worth.
    fn choice(&self, grade: &Grade, label: Label) -> String {
        let (t, rules, guess) = (self.scene.t, self.record.card.rules, self.clues[grade.clue].guess);
        let misfit = |ignored: usize| {
            let row = self.clues[ignored];
            let [would, did] = [Score::judge(guess, row.guess), row.score]
                .map(|score| history::score(self.scene, rules, score, false).words);
            t.review_ignored_clue(guess, t.rows(&[ignored]), would, did)
        };
        let better = t.review_was_better(grade.best);
        match label {
            Label::Best | Label::Good => t.review_was_close(grade.best),
            Label::Weak => t.sentences(&[t.review_was_weak(), &better]),
            Label::Probe => t.review_was_a_probe(grade.best),
            Label::Wasted { ignored } if grade.before == 1 => {
                t.sentences(&[&t.review_only_one_left(grade.best), &misfit(ignored)])
            }
            Label::Wasted { ignored } => t.sentences(&[t.review_was_wasted(), &misfit(ignored)]),
        }
    }

    fn remarks(&self, place: usize) -> Option<RemarksView> {
        let (t, report, record) = (self.scene.t, self.report, self.record);
        let (grade, label) = self.graded(place)?;
        let chance = report.chances.get(place).map(|&[best, played]| {
            let words = t.coach_chance_to_win(t.chance(played));
            if grade.best == self.clues[grade.clue].guess {
                words
            } else {
                t.sentences(&[&words, &t.coach_chance_with(grade.best, t.chance(best))])
            }
        });
        let to_replay = |family: Family| {
            (self.seat == record.seat && family.rows_in(record) == Some(grade.clue))
                .then(|| family.of_game(record.card.rules, &record.id))
        };
        let replays = [
            ("as-save", t.review_as_save(), to_replay(Family::Save)),
            ("as-puzzle", t.review_as_puzzle(), to_replay(Family::Puzzle)),
            (
                "retry",
                t.review_retry_from(),
                record.secrets[self.seat].map(|_| routes::retry(&record.id, self.seat, grade.clue)),
            ),
        ];
        // The best pitch on average need not be one that makes the win certain.
        let lets_a_save_go = label == Label::Best && report.blown_after == Some(grade.clue);
        Some(RemarksView {
            label: if lets_a_save_go { Label::Good } else { label },
            narrowed: t.review_narrowed(grade.before, grade.after),
            choice: if lets_a_save_go {
                Some(t.review_could_be_certain().into())
            } else {
                (label != Label::Best).then(|| self.choice(grade, label))
            },
            chance,
            made_certain: report.review.certain_after == Some(grade.clue),
            replays: replays.into_iter().filter_map(|(id, label, route)| Some((id, label, route?))).collect(),
        })
    }

    /// The player's game and the coach's, if the coach could play the same secret.
    fn beside_coach(&self) -> Option<[ColumnView; 2]> {
        let (t, report) = (self.scene.t, self.report);
        let column = |who: &str, clues: Vec<Clue>, row_id| {
            let card = history::solo_card(self.record.card.rules, clues);
            history::column(self.scene, t.result_of(who, &card), &card, row_id)
        };
        let own = report.review.grades.iter().map(|grade| self.clues[grade.clue]).collect();
        (!report.coach.is_empty()).then(|| {
            [
                column(t.turns_you(), own, "own-row"),
                column(t.board_coach(), report.coach.clone(), "coach-row"),
            ]
        })
    }
}
