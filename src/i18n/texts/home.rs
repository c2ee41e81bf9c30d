//! The home screen.

use super::{Template, Text};

pub struct HomeTexts {
    pub tagline: Text,
    pub versus: Text,
    pub versus_about: Text,
    pub ask_who: Text,
    pub ask_how: Text,
    pub help_about: Text,
    pub records_about: Text,
    pub unfinished: Text,
    pub section_play: Text,
    pub section_friends: Text,
    pub section_train: Text,
    pub section_tools: Text,
    pub thrown_so_far: Template<1>,
    pub against: Template<1>,
    pub waiting_for_friend: Text,
}

pub const EN: HomeTexts = HomeTexts {
    tagline: "Number Baseball: find the number from strikes and balls",
    versus: "Versus",
    versus_about: "Against a friend, or the computer.",
    ask_who: "Who will you play?",
    ask_how: "How will you play?",
    help_about: "Strikes, balls, notes and hints.",
    records_about: "Wins, streaks, past games and backup.",
    unfinished: "Unfinished games",
    section_play: "Play",
    section_friends: "With friends",
    section_train: "Train",
    section_tools: "Tools",
    thrown_so_far: Template::new("{0| guess| guesses} so far"),
    against: Template::new("Against {0}"),
    waiting_for_friend: "Waiting for your friend",
};

pub const KO: HomeTexts = HomeTexts {
    tagline: "스트라이크와 볼로 숨은 숫자를 맞혀라",
    versus: "대결하기",
    versus_about: "친구나 컴퓨터와 겨뤄요",
    ask_who: "누구와 할까요?",
    ask_how: "어떻게 겨룰까요?",
    help_about: "스트라이크와 볼, 메모와 힌트",
    records_about: "승수와 연승, 지난 게임, 백업",
    unfinished: "하던 게임",
    section_play: "혼자 하기",
    section_friends: "친구와 함께",
    section_train: "훈련",
    section_tools: "도구",
    thrown_so_far: Template::new("{0}번 던졌어요"),
    against: Template::new("상대: {0}"),
    waiting_for_friend: "친구를 기다리는 중",
};
