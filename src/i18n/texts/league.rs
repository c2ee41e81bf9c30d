//! The league.

use super::Text;
use crate::i18n::Template;

pub struct LeagueTexts {
    pub name: Text,
    pub in_short: Text,
    pub about: Text,
    pub friendlies_about: Text,
    pub your_rank: Text,
    pub ranks: [Text; 9],
    pub up_next: Text,
    pub play_against: Template<1>,
    pub first_to_two: Text,
    pub promoted: Template<1>,
    pub next_opponent: Text,
    pub next_game: Text,
    pub series_lost: Text,
    pub dodger_rung: Text,
}

pub const EN: LeagueTexts = LeagueTexts {
    name: "League",
    in_short: "Climb from the farm team to MVP.",
    about: "Win two duels before your opponent does, and you move up.",
    friendlies_about: "Tap anyone else for a friendly game, which does not count for the league.",
    your_rank: "Your rank",
    ranks: [
        "Farm team",
        "Call-up",
        "Reliever",
        "Setup",
        "Closer",
        "Starter",
        "All-Star",
        "National team",
        "MVP",
    ],
    up_next: "Next",
    play_against: Template::new("Play {0}"),
    first_to_two: "Two wins take the series, with no hints.",
    promoted: Template::new("Promoted: {0}"),
    next_opponent: "Next opponent",
    next_game: "Next game",
    series_lost: "The series is lost. The next one starts at 0 : 0.",
    dodger_rung: "Corner him in 6 guesses with no help, to become MVP.",
};

pub const KO: LeagueTexts = LeagueTexts {
    name: "리그",
    in_short: "2군에서 MVP까지 올라가요.",
    about: "서로 맞히기에서 먼저 2승을 하면 한 단계 올라가요.",
    friendlies_about: "다른 선수를 누르면 리그와 상관없는 연습 경기를 해요.",
    your_rank: "내 등급",
    ranks: ["2군", "1군 신인", "중간 계투", "셋업맨", "마무리", "선발", "올스타", "국가대표", "MVP"],
    up_next: "이번 상대",
    play_against: Template::new("{0:과|와} 경기하기"),
    first_to_two: "힌트 없이, 먼저 2승 하면 이겨요.",
    promoted: Template::new("{0} 승격!"),
    next_opponent: "다음 상대",
    next_game: "다음 경기",
    series_lost: "시리즈를 내줬어요. 0 : 0부터 다시 해요.",
    dodger_rung: "도움 없이 6번 만에 잡으면 MVP예요.",
};
