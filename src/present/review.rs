//! A finished game: its skill and luck, the moment that decided it, each row, and the coach's own game.

use baseball_rules::{Clue, Format, Score, Scorecard, Seat};
use baseball_solver::protocol::{Answer, Grade, Label, Opponent, Report};

use super::Scene;
use crate::{
    i18n::hundredths,
    message::Msg,
    modes::{puzzle, retry},
    reducer::grading::seen_by,
    store::Record,
    view::{
        Block, Column, Control, Figure, GradeView, PageBody, PageView, ReviewView, RowLayout, Secret, Text,
        Tone,
    },
};

/// In hundredths of a guess: luck below this is not worth a word.
const SMALL_LUCK: i32 = 25;

/// A game, as one seat saw it, and what the coach makes of it.
struct Reviewed<'a> {
    scene: &'a Scene<'a>,
    record: &'a Record,
    seat: Seat,
    clues: Vec<Clue>,
    report: &'a Report,
}

pub fn page(scene: &Scene, reviewed: Option<&(Record, Seat)>) -> PageView {
    let (t, solver) = (scene.t, &scene.world.solver);
    let Some(&(ref record, seat)) = reviewed else {
        return PageView::of_blocks(t.review, vec![Block::problem(t.no_such_game)]);
    };
    let card = seen_by(record, seat);
    let name = |other: Seat| match &record.terms {
        terms if let Some(id) = &terms.opponent => {
            [t.you, Opponent::with_id(id).map_or(t.computer, |opponent| t.opponent_name(opponent))][other]
                .to_owned()
        }
        terms if terms.online => {
            terms.names[other].or(if other == seat { t.you } else { t.opponent }).to_owned()
        }
        terms => terms.names[other].or(&t.player_in(other)).to_owned(),
    };
    let mut history = scene.history(&card, &Seat::BOTH.map(name), RowLayout::Wide);
    let mut view = ReviewView {
        heading: format!("{} · {}", t.rules_label(card.rules), record.day),
        tag: record.assisted.then_some(t.assisted),
        secret: record.secrets[seat].map(|secret| Secret::new(t.secret_was, secret)),
        is_exact: None,
        overview: Vec::new(),
        grades: Vec::new(),
        picked: 0,
        closing: Vec::new(),
    };
    match solver.answer() {
        Some(Answer::Report(report)) if card.tries(seat) > 0 => {
            let game = Reviewed { scene, record, seat, clues: card.clues(seat), report };
            let grade = |(clue, (place, _)): (usize, (usize, Clue))| {
                history.rows[place].number = clue + 1;
                let graded =
                    report.review.grades.iter().zip(&report.labels).find(|(grade, _)| grade.clue == clue);
                GradeView {
                    row: history.rows[place].clone(),
                    label: graded.map(|(_, &label)| label),
                    remarks: graded.map(|(grade, &label)| game.remarks(grade, label)),
                }
            };
            view.grades = card.placed_clues(seat).enumerate().map(grade).collect();
            let decisive = report.review.grades.get(report.decisive).map_or(0, |grade| grade.clue);
            view.picked = scene.screen.step.unwrap_or(decisive).min(view.grades.len() - 1);
            view.is_exact = Some(report.review.is_exact());
            view.overview = vec![game.lead()];
            view.closing = game.closing(&card);
        }
        answer => {
            let why = match answer {
                _ if card.tries(seat) == 0 => t.nothing_to_review,
                Some(_) => t.cannot_review,
                None if solver.has_failed() => t.coach_failed,
                None => t.thinking,
            };
            view.overview =
                vec![Text { tone: Tone::Live, ..Text::plain(why) }.into(), Block::History(history)];
        }
    }
    PageView { title: t.review.into(), body: PageBody::Review(Box::new(view)) }
}

impl Reviewed<'_> {
    fn lead(&self) -> Block {
        let (Scene { t, world, .. }, report) = (self.scene, self.report);
        let mut blocks = vec![Block::Figures(vec![
            Figure::new(report.skill, t.skill).id("skill"),
            Figure::new(report.luck, t.luck).id("luck"),
        ])];
        if let Some((grade, &label)) = report.review.grades.iter().zip(&report.labels).nth(report.decisive) {
            let is_choice = label != Label::Best
                && (grade.wins_lost > 0 || grade.cost >= grade.luck.abs() || !report.chances.is_empty());
            let what = if is_choice { Some(self.choice(grade, label)) } else { self.fortune(grade) };
            blocks
                .extend(what.is_some().then(|| Block::Heading(t.with(t.decided_in, &t.rows(&[grade.clue])))));
            blocks.push(Text::plain(what.unwrap_or(t.was_steady.into())).id("decisive").into());
        }
        if !report.review.is_exact() {
            blocks.push(
                Text::aside(if world.solver.is_proving() { t.proving } else { t.estimate_only })
                    .id("estimate")
                    .into(),
            );
        }
        Block::Card(blocks)
    }

    /// What the choice of a guess was worth.
    fn choice(&self, grade: &Grade, label: Label) -> String {
        let (t, rules, guess) = (self.scene.t, self.record.card.rules, self.clues[grade.clue].guess);
        let misfit = |ignored: usize| {
            let row = self.clues[ignored];
            let [would, did] = [Score::judge(guess, row.guess), row.score]
                .map(|score| self.scene.score(rules, score, true).words);
            t.fill(t.ignored_clue, &[&guess, &t.rows(&[ignored]), &would, &did])
        };
        let better = t.with(t.was_better, &grade.best);
        match label {
            Label::Best | Label::Good => t.with(t.was_close, &grade.best),
            Label::Wasted { ignored } => format!("{} {} {better}", t.was_wasted, misfit(ignored)),
            Label::Ignored { ignored } => format!("{} {better}", misfit(ignored)),
        }
    }

    fn fortune(&self, grade: &Grade) -> Option<String> {
        let t = self.scene.t;
        let template = match grade.luck {
            luck if luck.abs() < SMALL_LUCK || grade.before == 1 => return None,
            _ if self.clues[grade.clue].score.wins(self.record.card.rules.length()) => t.was_lucky_hit,
            1.. => t.was_lucky,
            _ if grade.after == 1 => t.was_near_miss,
            _ => t.was_unlucky,
        };
        Some(t.fill(template, &[&grade.before, &grade.after]))
    }

    fn remarks(&self, grade: &Grade, label: Label) -> Vec<Block> {
        let (t, report) = (self.scene.t, self.report);
        let quiet = |control: Control| Block::from(control.quiet());
        let place = report.review.grades.iter().position(|other| other.clue == grade.clue);
        let retry = retry::before_clue(self.record, self.seat, grade.clue);
        let puzzle = puzzle::missed_in(self.record)
            .filter(|_| self.seat == self.record.seat && report.missed_after == Some(grade.clue));
        let blocks = [
            Some(Block::aside(t.fill(t.narrowed, &[&grade.before, &grade.after]))),
            (label != Label::Best).then(|| Block::text(self.choice(grade, label))),
            place.and_then(|place| report.chances.get(place)).map(|&[best, played]| {
                let words = t.with(t.chance_to_win, &t.chance(played));
                let words = if grade.best == self.clues[grade.clue].guess {
                    words
                } else {
                    format!("{words} {}", t.fill(t.chance_with, &[&grade.best, &t.chance(best)]))
                };
                Text::plain(words).id("chance").into()
            }),
            self.fortune(grade).map(Block::text),
            (report.review.certain_after == Some(grade.clue))
                .then(|| Text::plain(t.certain).id("certain").into()),
            puzzle.map(|route| quiet(Control::new(t.as_puzzle, route).id("as-puzzle"))),
            retry.map(|play| quiet(Control::new(t.retry_from, Msg::Start(Box::new(play))).id("retry"))),
        ];
        blocks.into_iter().flatten().collect()
    }

    /// The coach's game beside the player's, and the exact figures.
    fn closing(&self, card: &Scorecard) -> Vec<Block> {
        let (t, report, grades) = (self.scene.t, self.report, &self.report.review.grades);
        let column = |who: &str, clues: &mut dyn Iterator<Item = Clue>, row_id| {
            let mut alone = Scorecard::new(card.rules, Format::Solo, Seat::First);
            clues.for_each(|clue| alone.record(Seat::First, clue));
            let mut history = self.scene.history(&alone, &Default::default(), RowLayout::Narrow);
            history.row_id = row_id;
            Column { title: t.result_of(who, &alone), tag: None, history }
        };
        let columns = vec![
            column(t.you, &mut grades.iter().map(|grade| self.clues[grade.clue]), "own-row"),
            column(t.coach, &mut report.coach.iter().copied(), "coach-row"),
        ];
        let sum = |part: fn(&Grade) -> i32| hundredths(grades.iter().map(part).sum::<i32>().into());
        let mut figures = vec![
            Figure::new(hundredths(report.review.par.into()), t.par).id("par"),
            Figure::new(sum(|grade| grade.cost), t.cost_of_choices).id("cost"),
            Figure::new(sum(|grade| grade.luck), t.saved_by_luck).id("saved"),
        ];
        figures.extend(
            (report.unplayed != 0).then(|| Figure::new(hundredths(report.unplayed.into()), t.unplayed)),
        );
        let mut exact = vec![Block::Figures(figures), Block::aside(t.with(t.review_key, &grades.len()))];
        exact.extend(grades.iter().map(|grade| {
            let [cost, luck] = [grade.cost, grade.luck].map(|figure| hundredths(figure.into()));
            Block::aside(t.fill(t.exact_row, &[&(grade.clue + 1), &cost, &luck]))
        }));
        let beside = (!report.coach.is_empty())
            .then(|| Block::Card(vec![Block::Heading(t.coachs_game.into()), Block::Comparison(columns)]));
        beside.into_iter().chain([Block::Folded(t.exact_figures.into(), exact)]).collect()
    }
}
