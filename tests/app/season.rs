use baseball_rules::save::Closer;
use baseball_rules::{Clue, Code, Seat};
use baseball_solver::Solver;
use baseball_solver::book::Book;
use baseball_solver::protocol::{Aim, Answer, Ask, Opponent, Question, Skill};
use number_baseball::career::season::{self, Lesson, Park, Play, Stage};
use number_baseball::reducer::{Msg, Task};

use crate::harness::Tab;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pitcher {
    /// Any number that fits the last row.
    Forgetful,
    /// Any number that fits every row.
    Fitting,
    /// The same, but for a sure pitch where one is to be had.
    KnowsSaves,
    Coach,
}

fn rows(tab: &Tab) -> Vec<Clue> {
    let page = tab.page();
    let own = page.all("#row").into_iter().filter(|row| row.attr("data-seat") != Some("1"));
    let clue = |[guess, strikes, balls]: [&str; 3]| format!("{guess}:{strikes}S{balls}B").parse().unwrap();
    own.map(|row| clue(["data-guess", "data-strikes", "data-balls"].map(|name| row.attr(name).unwrap())))
        .collect()
}

/// From what is on screen alone.
fn choose(pitcher: Pitcher, tab: &Tab, random: &mut fastrand::Rng) -> Code {
    let (table, clues) = (tab.table(), rows(tab));
    let rules = table.card.rules;
    let minded = &clues[if pitcher == Pitcher::Forgetful { clues.len().saturating_sub(1) } else { 0 }..];
    let is_new = |code: Code| clues.iter().all(|clue| clue.guess != code);
    let fits: Vec<Code> =
        rules.secrets().filter(|&code| is_new(code) && minded.iter().all(|clue| clue.allows(code))).collect();
    let is_save = tab.board().state["exercise"].get("save").is_some();
    let pitches = tab.page().attribute("#status", "data-left").and_then(|left| left.parse().ok());
    match pitcher {
        Pitcher::KnowsSaves | Pitcher::Coach if is_save => {
            Closer::new(rules).sure_pitches(&fits, pitches.unwrap()).next().unwrap()
        }
        Pitcher::Coach if fits.len() > 1 => {
            let aim = if table.terms.hard { Aim::Fitting } else { Aim::Soonest { tries_left: pitches } };
            match tab.ask_solver(&Question { rules, clues, ask: Ask::Coach { notes: Vec::new(), aim } }) {
                Answer::Explanation(found) => found.advice.guess,
                other => panic!("{other:?}"),
            }
        }
        _ => fits[random.usize(..fits.len())],
    }
}

fn play_out(pitcher: Pitcher, tab: &mut Tab, random: &mut fastrand::Rng) {
    if tab.table().task == Task::Choose {
        tab.send(Msg::DrawSecret).press("key-submit");
    }
    while tab.table().task == Task::Guess {
        assert_eq!(tab.enter(choose(pitcher, tab, random)).notice(), None);
    }
}

fn grading_tab(seed: u64) -> Tab {
    let mut tab = Tab::new(seed);
    tab.grades_games = true;
    tab
}

/// The tries that each park took. It stops in the park where a stage was failed `patience` times.
fn play_season(pitcher: Pitcher, tab: &mut Tab, seed: u64, patience: usize) -> Vec<usize> {
    let (mut random, mut tries, mut failures) = (fastrand::Rng::with_seed(seed), vec![0], 0);
    let goal = season::steps(tab.store()) + season::PARKS.len();
    tab.open("menu").press("next-stage");
    while season::steps(tab.store()) < goal && failures < patience {
        let stage = season::next_stage(tab.store());
        assert_eq!(tab.model().route, stage.route());
        tries.resize(stage.park.place() + 1, 0);
        tries[stage.park.place()] += 1;
        play_out(pitcher, tab, &mut random);
        failures = if stage.stars(tab.store()).is_some() { 0 } else { failures + 1 };
        tab.go_on();
    }
    tries
}

fn stage(park: usize, number: usize) -> Stage {
    Park::numbered(park).unwrap().stages().nth(number - 1).unwrap()
}

/// Passes the present park's opponent.
pub fn skip_ahead(tab: &mut Tab) -> &mut Tab {
    let park = Park::present(tab.store());
    for seed in 0.. {
        if Park::present(tab.store()) != park {
            break;
        }
        play_out(
            Pitcher::KnowsSaves,
            tab.open(park.boss().new_try().path()),
            &mut fastrand::Rng::with_seed(seed),
        );
    }
    tab
}

#[test]
fn the_coach_takes_every_star_of_two_seasons_at_the_first_try() {
    let mut tab = grading_tab(1);
    tab.uses_books = true;
    for first in [1, 9] {
        let parks: Vec<Park> = Park::numbered(first).unwrap().season().collect();
        let stages: Vec<usize> = parks.iter().map(|park| park.stages().count()).collect();
        assert_eq!(play_season(Pitcher::Coach, &mut tab, 1, 1), stages);
        for stage in parks.into_iter().flat_map(Park::stages) {
            assert_eq!(stage.stars(tab.store()), Some(3), "{stage:?}");
        }
    }
    let (file, mut new_phone) = (tab.export(), Tab::new(2));
    let map = new_phone.import(&file).open("season").page();
    assert_eq!([map.text("#rank"), map.text("#total-stars")], ["MVP ×2", "336"]);
}

#[test]
fn a_forgetful_pitcher_stalls_at_once_and_one_who_only_fits_the_rows_at_the_first_save() {
    assert!(play_season(Pitcher::Forgetful, &mut grading_tab(1), 1, 10).len() <= 2);
    let mut tab = grading_tab(2);
    play_season(Pitcher::Fitting, &mut tab, 2, 10);
    assert_eq!(season::next_stage(tab.store()).play(), Play::Lesson(11));
}

/// `cargo test --test app -- --ignored --nocapture seasons`
#[test]
#[ignore = "a benchmark"]
fn seasons_of_simulated_pitchers() {
    const SEASONS: u64 = 10;
    for pitcher in [Pitcher::Forgetful, Pitcher::Fitting, Pitcher::KnowsSaves, Pitcher::Coach] {
        let (mut tries, mut arrivals, mut stars) = ([0; 8], [0; 8], 0);
        for seed in 0..SEASONS {
            let mut tab = grading_tab(seed);
            tab.uses_books = true;
            for (park, count) in play_season(pitcher, &mut tab, seed, 20).into_iter().enumerate() {
                (tries[park], arrivals[park]) = (tries[park] + count, arrivals[park] + 1);
            }
            stars += season::total_stars(tab.store());
        }
        assert_eq!(arrivals[0], SEASONS);
        println!(
            "{pitcher:?}: tries {tries:?}, by {arrivals:?} arrivals; {stars} stars in {SEASONS} seasons"
        );
    }
}

#[test]
fn no_stage_needs_a_technique_before_its_lesson() {
    let (mut tab, mut taught) = (grading_tab(3), Vec::new());
    for stage in Park::first_season().flat_map(Park::stages) {
        let play = stage.play();
        taught.extend(play.lesson());
        match play {
            Play::Game(rules, _) | Play::Boss(rules) => assert_eq!(play.rules().to_string(), rules),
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
fn hints_cost_stars_a_failed_lesson_comes_back_with_other_rows_and_no_replay_lowers_a_star() {
    let (mut tab, random) = (Tab::new(1), &mut fastrand::Rng::with_seed(1));
    assert_eq!(tab.open("season/1/2").model().route.path(), "season");
    let first = rows(tab.press("next-stage"));
    assert!(!tab.enter(987).page().has("#next-stage"));
    assert_ne!(rows(tab.open("season").press("next-stage")), first);
    for (hints, shown, kept) in [(2, "1", 1), (0, "3", 3), (1, "2", 3)] {
        (0..hints).for_each(|_| _ = tab.press("hint"));
        play_out(Pitcher::Fitting, &mut tab, random);
        assert_eq!(tab.page().attribute("#stars", "data-stars").unwrap(), shown);
        assert_eq!(stage(1, 1).stars(tab.store()), Some(kept));
        tab.again();
    }
}

#[test]
fn no_fluke_ends_a_duel_giving_up_passes_nothing_and_a_good_loss_passes() {
    let mut losses = 0;
    for seed in 0..200 {
        let (mut tab, random) = (grading_tab(seed), &mut fastrand::Rng::with_seed(seed));
        assert_eq!(season::steps(tab.open("league/goldfish").enter(123).give_up().store()), 0);
        let secret = tab.again().enter(123).secret();
        assert_eq!(tab.enter(secret).table().task, Task::Guess);
        play_out(Pitcher::Fitting, &mut tab, random);
        assert_eq!(season::steps(tab.store()), 1);
        assert!(tab.page().text("#earned").contains("Major league"));
        losses += usize::from(!tab.table().card.solved(Seat::First));
        if losses > 1 {
            break;
        }
    }
    assert!(losses > 0);
}

#[test]
fn a_league_rank_opens_as_many_parks_and_a_learnt_lesson_counts() {
    let mut tab = Tab::new(1).with_earned("league", 3).with_earned("lesson-7", 1);
    let map = tab.open("league").page();
    assert_eq!(map.attribute("#rank", "data-step").unwrap(), "3");
    assert_eq!(map.attribute("#stage", "data-stars").unwrap(), "3");
    assert_eq!(tab.press("next-stage").model().route, stage(4, 2).route());
    assert_eq!(tab.open("season/2/6").model().route, stage(2, 6).route());
    assert!(tab.open("season/3").press("wear").open("solo/rookie").page().has("[data-scenery=forest]"));
    assert!(!tab.open("season/4").page().has("#wear"));
}

#[test]
fn each_opponent_has_a_score_of_their_own_and_a_friendly_opens_the_one_that_was_tapped() {
    let mut tab = Tab::new(1);
    for (opponent, wins) in
        [(Opponent::Plodder, [0, 0]), (Opponent::Ace, [0, 0]), (Opponent::Plodder, [0, 1])]
    {
        let table = tab.open(&format!("league/friendly/{}", opponent.id())).table();
        assert_eq!((table.task, table.terms.opponent.as_deref()), (Task::Choose, Some(opponent.id())));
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
