use baseball_rules::save::Closer;
use baseball_rules::{Clue, Code, Fact, Score, Seat};
use baseball_solver::Solver;
use baseball_solver::book::Book;
use baseball_solver::protocol::{Opponent, Skill, Step, Technique};
use number_baseball::career::season::{self, Lesson, PARKS, Park, Play, Stage};
use number_baseball::reducer::{Msg, Task};

use crate::harness::Tab;

/// How many numbers a pupil tries against the rows before throwing the best of them.
const PATIENCE: usize = 5;

/// Makes the notes that its lessons allow, and throws a number that agrees with them and with the last row.
#[derive(Clone)]
struct Pupil {
    lessons: Vec<usize>,
    /// It checks every pitch against every row.
    is_tireless: bool,
}

impl Pupil {
    fn graduate() -> Self {
        Self { lessons: (1..=Lesson::COUNT).collect(), is_tireless: true }
    }

    fn before(stage: Stage) -> Self {
        let earlier = Park::first_season().flat_map(Park::stages).take(stage.place() + 1);
        Self {
            lessons: earlier.filter_map(|stage| Some(stage.play().lesson()?.number())).collect(),
            is_tireless: false,
        }
    }

    fn knows(&self, lesson: usize) -> bool {
        self.lessons.contains(&lesson)
    }

    /// Whether it finds nothing wrong with this pitch in this row.
    fn minds(&self, row: &Clue, pitch: Code) -> bool {
        let would = Score::judge(pitch, row.guess);
        let [matches, would_match] = [row.score, would].map(|score| score.strikes + score.balls);
        (would_match == matches || !self.knows(3) && (matches > 0 || !self.knows(1)))
            && (would.strikes == row.score.strikes
                || !self.knows(5) && (row.score.strikes > 0 || !self.knows(4)))
    }

    /// Takes the coach's reasons, up to the first that it has had no lesson for.
    fn add_notes(&self, solver: &Solver, clues: &[Clue], notes: &mut Vec<Fact>) {
        let is_taught =
            |step: &Step| step.technique() != Technique::Search && self.knows(Skill::of(step).lesson());
        let found: Vec<Fact> = solver
            .hints(clues, notes)
            .into_iter()
            .take_while(is_taught)
            .flat_map(|step| step.facts)
            .collect();
        if found.iter().any(|fact| !notes.contains(fact)) {
            notes.extend(found);
            self.add_notes(solver, clues, notes);
        }
    }

    /// The last lesson breaks ties by the largest group that a pitch would leave.
    fn pick(&self, numbers: &[Code], clues: &[Clue]) -> Code {
        let misfits = |&pitch: &Code| clues.iter().filter(|row| !self.minds(row, pitch)).count();
        let worst_case = |&pitch: &Code| {
            let mut scores: Vec<Score> = numbers.iter().map(|&number| Score::judge(number, pitch)).collect();
            scores.sort_by_key(|score| (score.strikes, score.balls));
            scores.chunk_by(Score::eq).map(<[_]>::len).max()
        };
        *numbers
            .iter()
            .take(PATIENCE)
            .min_by_key(|pitch| (misfits(pitch), self.knows(13).then(|| worst_case(pitch))))
            .unwrap()
    }

    /// From what is on screen alone, or was.
    fn play_out(&self, tab: &mut Tab, random: &mut fastrand::Rng) {
        let (mut clues, mut notes) = (Vec::new(), Vec::new());
        let solver = Solver::new(tab.table().card.rules, Book::default());
        while tab.table().task == Task::Guess {
            let (table, state) = (tab.table(), tab.board().state);
            let (rules, drill) = (table.card.rules, state.get("exercise").or(state.get("save")));
            if drill.is_some() {
                (clues, notes) = (rows(tab), Vec::new());
            }
            let news: Vec<_> =
                table.card.clues(Seat::First).into_iter().filter(|clue| !clues.contains(clue)).collect();
            clues.extend(news);
            self.add_notes(&solver, &clues, &mut notes);
            // A drill is worked out in full, and a pitch that is refused costs nothing.
            let heeded =
                if self.is_tireless || drill.is_some() || table.terms.hard { clues.len() } else { 1 };
            let is_likely = |&code: &Code| {
                notes.iter().all(|fact| fact.holds_for(code))
                    && clues.iter().rev().take(heeded).all(|row| row.allows(code))
                    && clues.iter().all(|clue| clue.guess != code)
                    && table.unscored.iter().all(|&(_, thrown)| thrown != code)
            };
            let mut numbers: Vec<Code> = rules.secrets().filter(is_likely).collect();
            random.shuffle(&mut numbers);
            let pitch =
                match drill.and_then(|drill| drill["save"]["pitches"].as_u64()).filter(|_| self.knows(11)) {
                    Some(most) => Closer::new(rules)
                        .sure_pitches(&numbers, most as u8 - table.card.rows.len() as u8)
                        .next()
                        .unwrap(),
                    None => self.pick(&numbers, &clues),
                };
            assert_eq!(tab.enter(pitch).notice(), None);
        }
    }
}

fn rows(tab: &Tab) -> Vec<Clue> {
    let clue = |[guess, strikes, balls]: [&str; 3]| format!("{guess}:{strikes}S{balls}B").parse().unwrap();
    let names = ["data-guess", "data-strikes", "data-balls"];
    tab.page().all("#row").into_iter().map(|row| clue(names.map(|name| row.attr(name).unwrap()))).collect()
}

fn stage(park: usize, number: usize) -> Stage {
    Park::numbered(park).unwrap().stages().nth(number - 1).unwrap()
}

fn at(stage: Stage, seed: u64) -> Tab {
    let mut tab = Tab::new(seed).with_earned("league", stage.park.number() as i64);
    tab.open(stage.route().path());
    tab
}

fn wins(pupil: &Pupil, stage: Stage, games: u64) -> u64 {
    let wins = |&seed: &u64| {
        let mut tab = at(stage, seed + 1_000 * stage.place() as u64);
        pupil.play_out(&mut tab, &mut fastrand::Rng::with_seed(seed));
        tab.table().card.solved(Seat::First)
    };
    (0..games).filter(wins).count() as u64
}

/// Passes the present park's opponent.
pub fn skip_ahead(tab: &mut Tab) -> &mut Tab {
    let (park, random) = (Park::present(tab.store()), &mut fastrand::Rng::with_seed(1));
    while Park::present(tab.store()) == park {
        Pupil::graduate().play_out(tab.open(park.boss().new_try().path()), random);
    }
    tab
}

#[test]
fn a_pupil_who_knows_only_the_lessons_so_far_wins_each_game_nine_times_in_ten() {
    let games = Park::first_season()
        .flat_map(Park::stages)
        .filter(|stage| matches!(stage.play(), Play::Game(_) | Play::Boss(_)));
    let unfair = games
        .map(|stage| (stage.route(), wins(&Pupil::before(stage), stage, 40)))
        .filter(|&(_, wins)| wins < 36);
    assert_eq!(unfair.collect::<Vec<_>>(), []);
}

/// `cargo test --test app -- --ignored --nocapture pupils`
#[test]
#[ignore = "a benchmark"]
fn pupils_with_and_without_each_parks_lessons() {
    for park in Park::first_season() {
        let own: Vec<usize> =
            park.stages().filter_map(|stage| Some(stage.play().lesson()?.number())).collect();
        let mut truant = Pupil::before(park.boss());
        truant.lessons.retain(|lesson| !own.contains(lesson));
        let games = park.stages().filter(|stage| matches!(stage.play(), Play::Game(_) | Play::Boss(_)));
        let won: Vec<u64> = games.map(|stage| wins(&Pupil::before(stage), stage, 100)).collect();
        let skipped = wins(&truant, park.boss(), 100);
        println!("park {}: {won:?} of 100, and at the opponent without its lessons {skipped}", park.number());
    }
}

#[test]
fn two_seasons_are_played_by_the_main_button_with_a_moment_for_each_opponent() {
    let (mut tab, random) = (Tab::new(1), &mut fastrand::Rng::with_seed(1));
    let mut moments = 0;
    tab.open("menu").press("next-stage");
    while season::steps(tab.store()) < 2 * PARKS.len() {
        assert_eq!(tab.model().route, season::next_stage(tab.store()).route());
        Pupil::graduate().play_out(&mut tab, random);
        while tab.page().has("#skip") {
            moments += 1;
            tab.press("skip");
        }
        tab.go_on();
    }
    assert_eq!((moments, tab.total("solo").won), (2 * (2 * 8 + 1), 2 * 3 * 8));
    let (file, mut new_phone) = (tab.export(), Tab::new(2));
    let map = new_phone.import(&file).open("season").page();
    assert_eq!([map.text("#rank"), map.text("#total-stars")], ["MVP ×2", "336"]);
}

#[test]
fn each_park_opens_with_a_game_and_has_three_drills() {
    for park in Park::first_season() {
        let games: Vec<_> = park.stages().filter(|stage| matches!(stage.play(), Play::Game(_))).collect();
        assert_eq!((games[0].number(), games.len()), (1, 3));
    }
}

#[test]
fn each_opponents_rule_changes_what_is_shown_or_allowed() {
    let shown = |park, pitches| {
        let page = at(stage(park, 7), 1).miss(pitches).page();
        assert!(!page.has("#hint"));
        (page.all("#row").len(), page.all("[data-testid=row][data-guess]").len(), page.all("#unscored").len())
    };
    assert_eq!(shown(1, 4), (4, 3, 0));
    assert_eq!(shown(2, 0), (3, 3, 0));
    assert_eq!(shown(3, 1), (0, 0, 1));
    assert_eq!(shown(5, 2), (1, 1, 1));
    assert_eq!(shown(6, 1), (0, 0, 1));
    assert!(at(stage(4, 7), 1).table().terms.hard);
}

#[test]
fn no_stage_needs_a_technique_before_its_lesson() {
    let (mut tab, mut taught) = (Tab::new(3), Vec::new());
    for stage in Park::first_season().flat_map(Park::stages) {
        let play = stage.play();
        taught.extend(play.lesson());
        match play {
            Play::Game(rules) | Play::Boss(rules) => assert_eq!(Ok(play.rules()), rules.parse()),
            Play::Save(_) => assert!(taught.iter().any(|lesson| lesson.skill().is_none()), "{stage:?}"),
            Play::Lesson(11..) => {}
            Play::Lesson(_) | Play::Practice(_) | Play::Puzzle(_) => {
                for _ in 0..4 {
                    let steps = Solver::new(play.rules(), Book::default())
                        .solution(&rows(tab.open(stage.new_try().path())));
                    let untaught =
                        steps.iter().map(Skill::of).find(|&skill| !taught.contains(&Lesson::on(skill)));
                    assert_eq!((untaught, steps.is_empty()), (None, false), "{stage:?}");
                    tab.give_up();
                }
            }
        }
        tab = tab.with_earned(&format!("stage-{}-{}", stage.park.number(), stage.number()), 0);
        if stage.is_boss() {
            tab = tab.with_earned("league", stage.park.number() as i64);
        }
    }
    assert_eq!(taught.len(), Lesson::COUNT);
}

#[test]
fn a_lesson_goes_a_step_at_a_time_and_a_wrong_throw_gets_another_go() {
    let mut tab = at(stage(1, 2), 1);
    assert!(tab.press("follow").page().text("#teaching").contains("Tap 3, 4 and 7 in the rows"));
    [3, 4, 7].into_iter().for_each(|digit| _ = tab.send(Msg::Note { digit, slot: None }));
    assert!(tab.page().text("#teaching").contains("1 goes in slot 1"));
    assert!(tab.enter(987).page().text("#prompt").contains("another go"));
    assert_eq!(tab.enter(185).page().attribute("#stars", "data-stars").unwrap(), "2");
}

#[test]
fn stars_are_written_with_the_win_a_hint_costs_two_and_no_replay_lowers_one() {
    let mut tab = Tab::new(1);
    assert!(tab.open("season/1/2").page().has("#locked"));
    tab.holds_answers = true;
    assert_eq!(stage(1, 1).stars(tab.press("next-stage").win_in(1).store()), Some(3));
    tab.holds_answers = false;
    let page = tab.reloaded().again().press("hint").press("hint-next").win_in(1).page();
    assert_eq!(page.attribute("#stars", "data-stars").unwrap(), "1");
    assert_eq!(stage(1, 1).stars(tab.reloaded().store()), Some(3));
    let mut tab = Tab::new(2);
    assert_eq!(stage(1, 2).stars(tab.open("lesson/1").press("hint").enter(185).store()), Some(1));
}

#[test]
fn a_loss_passes_nothing_and_says_which_pitch_cost_it() {
    let mut tab = Tab::new(1).with_earned("league", 1);
    let page = tab.open("season/2/7").miss(5).page();
    assert_eq!(season::steps(tab.store()), 1);
    assert!(page.text(".result").contains("Pitch ") && page.has(".pointed") && !page.has("#next-stage"));
}

#[test]
fn a_league_rank_opens_as_many_parks_and_a_lessons_stars_stay_where_they_were() {
    let mut tab = Tab::new(1).with_earned("league", 3).with_earned("lesson-7", 1);
    let map = tab.open("league").page();
    assert_eq!(map.attribute("#rank", "data-step").unwrap(), "3");
    assert_eq!(map.attribute("#stage", "data-stars").unwrap(), "3");
    assert_eq!(tab.press("next-stage").model().route, stage(4, 2).route());
    assert!(tab.open("season/3").press("wear").open("solo/rookie").page().has("[data-scenery=forest]"));
    assert!(!tab.open("season/4").page().has("#wear") && !tab.page().has("#prize"));
    let mut tab = (1..=4).fold(tab, |tab, number| tab.with_earned(&format!("stage-1-{number}"), 3));
    assert!(tab.open("season").press("prize").open("solo/rookie").page().has("[data-cap=red]"));
}

#[test]
fn each_opponent_has_a_score_of_their_own_and_a_friendly_opens_the_one_that_was_tapped() {
    let mut tab = Tab::new(1);
    for (opponent, wins) in
        [(Opponent::Plodder, [0, 0]), (Opponent::Ace, [0, 0]), (Opponent::Plodder, [0, 1])]
    {
        let table = tab.open(&format!("league/friendly/{}", opponent.into_str())).table();
        assert_eq!((table.task, table.terms.opponent.as_deref()), (Task::Choose, Some(opponent.into_str())));
        assert_eq!(table.series.unwrap().wins, wins);
        tab.enter(918).give_up();
    }
}

#[test]
fn a_race_with_no_limit_ends_after_twelve_tries_and_hard_mode_says_where_it_is_off() {
    let mut tab = Tab::new(1);
    assert!(tab.open("rival/race/pro").page().text("#draws-after").contains("12"));
    assert_eq!(tab.table().card.tries_left(Seat::First), Some(12));
    tab.configure(|settings| settings.hard = true);
    for (route, is_off) in [("rival/race/pro", true), ("dodge/rookie", true), ("solo/pro", false)] {
        assert_eq!(tab.open(route).page().text("#caption").contains("does not apply"), is_off, "{route}");
    }
}
