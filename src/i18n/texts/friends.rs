//! The three ways to play with people.

use super::Text;

pub struct FriendsTexts {
    pub name: Text,
    pub choose_number: Text,
    pub for_two: Text,
    pub for_many: Text,
    pub join: Text,
    pub send: (Text, Text),
    pub now: (Text, Text),
    pub here: (Text, Text),
}

pub const EN: FriendsTexts = FriendsTexts {
    name: "Friends",
    choose_number: "Choose a number",
    for_two: "For two",
    for_many: "For many",
    join: "Join",
    send: ("Send a number", "A friend solves it when they have time, and may send one back."),
    now: ("Play now", "Open a room, and each plays on their own phone."),
    here: ("On this device", "Pass the phone back and forth."),
};

pub const KO: FriendsTexts = FriendsTexts {
    name: "친구와",
    choose_number: "숫자 정하기",
    for_two: "둘이서",
    for_many: "여럿이",
    join: "코드로 참가",
    send: ("숫자 보내기", "친구가 시간 날 때 풀고, 숫자를 돌려보낼 수 있어요."),
    now: ("지금 같이 하기", "방을 열고 각자 자기 폰으로 해요."),
    here: ("한 기기로 하기", "폰을 주고받으며 번갈아 던져요."),
};

pub const JA: FriendsTexts = FriendsTexts {
    name: "友だちと",
    choose_number: "数を決める",
    for_two: "ふたりで",
    for_many: "みんなで",
    join: "コードで参加",
    send: ("問題を送る", "友だちは好きなときに解いて、出題し返せます。"),
    now: ("いま一緒に遊ぶ", "ルームを開いて、それぞれのスマホで遊びます。"),
    here: ("この端末で遊ぶ", "スマホを渡しあって、交代で投げます。"),
};

pub const ZH: FriendsTexts = FriendsTexts {
    name: "和朋友玩",
    choose_number: "選一個數",
    for_two: "兩個人",
    for_many: "很多人",
    join: "用代碼加入",
    send: ("出題給朋友", "朋友有空再猜，也可以回敬一題。"),
    now: ("現在一起玩", "開一個房間，各用各的手機。"),
    here: ("用同一台裝置", "手機傳來傳去，輪流猜。"),
};
