use baseball_rules::challenge::{Attempt, Challenge};
use baseball_rules::circle::{
    Circle, CircleLink, Finish, Fixture, MAX_DAILIES, MAX_RESULTS, Member, Subject,
};
use baseball_rules::link::{self, LinkError};
use baseball_rules::link_duel::{LinkDuel, Turn};
use baseball_rules::player::{Id, Label, PlayerId};
use baseball_rules::{Date, Game, Name, Outcome, Preset, Seat};
use fastrand::Rng;

const ADDRESS: &str = "https://someone.github.io/number-baseball/#/g/";

fn day(offset: u32) -> Date {
    Date::from_ordinal("2026-12-21".parse::<Date>().unwrap().ordinal() + offset).unwrap()
}

fn daily(offset: u32) -> Subject {
    Subject::Daily(Preset::Classic.rules(), day(offset))
}

fn player(number: usize) -> PlayerId {
    Id([number as u8, 7, 7])
}

fn finish(random: &mut Rng, misses: usize) -> Finish {
    let rules = Preset::Classic.rules();
    let secret = rules.secret_at(random.u32(..));
    let mut game = Game::solo(rules, secret);
    for guess in (0..misses).map(|_| rules.secret_at(random.u32(..))).chain([secret]) {
        let _ = game.guess(Seat::First, guess);
    }
    Finish { ended: random.bool().then(|| 1_798_300_000 + random.u64(..9)), ..Finish::of(game.card()) }
}

fn post(number: usize, name: &str, offset: u32, finish: Finish) -> Circle {
    Circle {
        members: vec![Member { id: player(number), label: Label::default().renamed(Name::new(name)) }],
        games: vec![Fixture {
            subject: daily(offset),
            day: day(offset),
            results: vec![(player(number), finish)],
        }],
        ..Circle::new(Id([1; 4]))
    }
}

fn merged(parts: impl IntoIterator<Item = Circle>) -> Circle {
    let mut circle = Circle::new(Id([1; 4]));
    parts.into_iter().for_each(|part| circle.merge(part));
    circle
}

fn sent(circle: &Circle, offset: u32) -> (usize, Circle) {
    let token = CircleLink::token(circle, &daily(offset), day(offset)).unwrap();
    (ADDRESS.len() + token.len(), merged([CircleLink::from_token(&token).unwrap().circle]))
}

#[test]
fn merging_gives_one_circle_in_any_order_and_with_any_repeats() {
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let mut any_post = || {
            let name = random.choice(["민지", "민", "Sam", ""]).unwrap();
            let (number, offset, misses) = (random.usize(..6), random.u32(..9), random.usize(..10));
            let aliases = (random.u8(..12) == 0)
                .then(|| (player(random.usize(..6)), player(number)))
                .into_iter()
                .collect();
            Circle {
                aliases,
                ..post(number, name, offset, Finish { late: random.bool(), ..finish(random, misses) })
            }
        };
        let mut parts: Vec<Circle> = (0..12).map(|_| merged([any_post(), any_post(), any_post()])).collect();
        let whole = merged(parts.clone());
        parts.extend_from_within(..random.usize(..12));
        random.shuffle(&mut parts);
        let (left, right) = parts.split_at(random.usize(..12));
        assert_eq!(merged([merged(right.to_vec()), merged(left.to_vec())]), whole, "seed {seed}");
    }
}

#[test]
fn a_link_has_every_result_of_thirty_members_for_two_weeks() {
    let random = &mut Rng::with_seed(1);
    for (players, name, most) in
        [(5, "김민지", 400), (30, "김민지", 1_300), (30, "열두글자가꽉찬긴이름이다", 2_000)]
    {
        let posts = (0..players).flat_map(|number| (0..14).map(move |offset| (number, offset)));
        let circle = merged(posts.map(|(number, offset)| {
            post(number, name, offset, finish(random, (number + offset as usize) % 11))
        }));
        let (chars, read) = sent(&circle, 13);
        let codes = |circle: &Circle, offset| {
            let rows = circle.week(day(offset)).rows.into_iter();
            let code = |(finish, is_best): (Finish, bool)| (finish.code(), is_best);
            Vec::from_iter(
                rows.map(|row| (row.player, Vec::from_iter(row.days.into_iter().map(|day| day.map(code))))),
            )
        };
        assert!(chars < most, "{chars}");
        assert_eq!(
            (codes(&read, 0), codes(&read, 7), &read.members),
            (codes(&circle, 0), codes(&circle, 7), &circle.members)
        );
    }
}

#[test]
fn every_code_is_one_result() {
    let codes: Vec<u8> = (0..=u8::MAX).filter_map(Finish::from_code).map(|finish| finish.code()).collect();
    assert_eq!(codes, Vec::from_iter(1..Finish::CODES));
}

#[test]
fn a_week_marks_each_days_best_clean_solves_from_monday_to_sunday() {
    let solved = |guesses| Finish { guesses, solved: true, ..Finish::default() };
    let circle = merged([
        post(0, "", 0, solved(4)),
        post(1, "", 0, solved(4)),
        post(2, "", 0, Finish { assisted: true, ..solved(2) }),
        post(0, "", 6, Finish { late: true, ..solved(3) }),
        post(1, "", 6, solved(9)),
        post(2, "", 7, solved(1)),
    ]);
    let marks =
        |offset| Vec::from_iter(circle.week(day(offset)).rows.iter().map(|row| (row.player, row.marks)));
    assert_eq!(marks(3), [(player(1), 2), (player(0), 1), (player(2), 0)]);
    assert_eq!(marks(7), [(player(2), 1)]);
}

#[test]
fn a_circle_stays_within_its_bounds() {
    let solved = Finish { guesses: 5, solved: true, ..Finish::default() };
    let circle = merged(
        (0..58)
            .flat_map(|offset| (0..102).map(move |number| (number, offset)))
            .map(|(number, offset)| post(number, "", offset, solved.clone())),
    );
    assert_eq!(
        (circle.games.len(), circle.games[0].results.len(), circle.members.len()),
        (MAX_DAILIES, MAX_RESULTS, MAX_RESULTS)
    );
    assert_eq!(circle.games[0].day, day(57));
}

#[test]
fn a_name_is_whole_syllables_that_show() {
    let names = [
        "\u{1106}\u{1175}\u{11ab}\u{110c}\u{1175}".repeat(7),
        "\u{200b}\u{3164} ".into(),
        "A\u{ffff}".into(),
        "👩\u{200d}🚀".into(),
    ];
    assert_eq!(
        names.map(|name| Name::new(&name).to_string()),
        ["민지".repeat(6), String::new(), "A".into(), "👩\u{200d}🚀".into()]
    );
}

#[test]
fn a_cut_or_altered_link_is_refused_and_no_body_panics() {
    let random = &mut Rng::with_seed(2);
    let circle = merged((0..4).map(|number| post(number, "민지", 0, finish(random, 4))));
    let link = CircleLink::token(&circle, &daily(0), day(0)).unwrap();
    let duel = played(["1234", "5678"], [&["1243", "1234"], &["5678"]]).to_token();
    let read = |token: &str| {
        (
            CircleLink::from_token(token).map(|link| merged([link.circle]).games.len()),
            LinkDuel::from_token(token).map(|duel| duel.card()),
        )
    };
    for (version, token) in [(8, link), (3, duel)] {
        for place in 0..token.len() {
            let other = if &token[place..=place] == "x" { "y" } else { "x" };
            for damaged in [token[..place].to_owned(), [&token[..place], other, &token[place + 1..]].concat()]
            {
                assert_eq!(read(&damaged), (Err(LinkError::Damaged), Err(LinkError::Damaged)));
            }
        }
        let body = link::unpack(version, &token).unwrap();
        let opens = |_: &usize| {
            let mut body = body.clone();
            let place = random.usize(..body.len());
            body[place] = random.u8(..);
            !matches!(read(&link::pack(version, &body)), (Err(_), Err(_)))
        };
        assert!((1..3000).contains(&(0..3000).filter(opens).count()));
    }
}

/// The second seat's secret and guesses come first. Each message goes through a link.
fn played(secrets: [&str; 2], guesses: [&[&str]; 2]) -> LinkDuel {
    let (rules, secret) = (Preset::Classic.rules(), "0123".parse().unwrap());
    let mut given_up = Game::solo(rules, secret);
    given_up.resign(Seat::First);
    let challenge = Challenge {
        long_reply: None,
        from: None,
        rules,
        secret,
        serial: 9,
        sender: None,
        reply: Attempt::new(Name::default(), false, &given_up),
    };
    let mut duel = LinkDuel::answering(&challenge, player(0)).unwrap().rematch(Seat::Second);
    for (turn, seat) in [Seat::Second, Seat::First].into_iter().enumerate() {
        duel.enter(seat.other(), secrets[turn].parse().unwrap()).unwrap();
        duel = LinkDuel::from_token(&duel.to_token()).unwrap();
        duel.players[Seat::Second] = Some(player(1));
        assert_eq!(duel.turn(), Turn::Hunting(seat));
        guesses[turn].iter().for_each(|guess| duel.enter(seat, guess.parse().unwrap()).unwrap());
        duel.resign(seat);
    }
    assert_eq!(LinkDuel::from_token(&duel.to_token()), Ok(duel.clone()));
    duel
}

#[test]
fn fewer_guesses_win_a_duel_by_link_and_the_score_carries_on() {
    let outcome = |guesses| played(["1234", "5678"], guesses).card().outcome();
    assert_eq!(outcome([&["1234"], &["5678"]]), Some(Outcome::Draw));
    assert_eq!(outcome([&["1234"], &["0123", "5678"]]), Some(Outcome::Won(Seat::Second)));
    assert_eq!(outcome([&[], &["0123", "5678"]]), Some(Outcome::Won(Seat::First)));
    assert_eq!(outcome([&["0123", "0124", "1234"], &["0123"]]), Some(Outcome::Won(Seat::Second)));

    let duel = played(["1234", "5678"], [&["1234"], &["0123", "5678"]]);
    assert!(duel.card().is_legal());
    let rematch = duel.rematch(Seat::Second);
    assert_eq!(
        (rematch.series.wins, rematch.players[0], rematch.turn()),
        ([1, 0], Some(player(1)), Turn::Setting(Seat::First))
    );
}

#[test]
fn a_duel_by_link_keeps_every_guess_however_soon_it_was_decided() {
    let misses = ["0123", "0124", "0125"];
    let hunts = |secret| {
        (0..=3).flat_map(move |count| [misses[..count].to_vec(), [&misses[..count], &[secret]].concat()])
    };
    for (second, first) in
        hunts("1234").flat_map(|second| hunts("5678").map(move |first| (second.clone(), first)))
    {
        let duel = played(["1234", "5678"], [&second, &first]);
        let rows = [duel.card().rows, duel.late_rows()].concat();
        for (seat, guesses) in [(Seat::First, &first), (Seat::Second, &second)] {
            let kept = rows.iter().filter(|row| row.seat == seat).map(|row| row.guess.unwrap().to_string());
            assert_eq!(Vec::from_iter(kept), *guesses);
        }
    }
}

#[test]
fn a_link_never_replaces_a_finished_hunt() {
    let duel = played(["1234", "5678"], [&["0123", "1234"], &["0123", "5678"]]);
    for seat in Seat::BOTH {
        let mut mine = duel.clone();
        mine.merge(&played(["1234", "5678"], [&["1234"], &["5678"]]), seat);
        assert_eq!(mine, duel);
    }
}
