//! What the board says when two play.

use super::{Template, Text};

pub struct TurnsTexts {
    pub turn_of: Template<1>,
    pub your_turn: Text,
    pub last_guess: Template<1>,
    pub choose_secret: Text,
    pub choose_secret_of: Template<1>,
    pub random: Text,
    pub peek: Text,
    pub pass_to: Template<1>,
    pub ready: Text,
    pub series: Text,
    pub throw_any_time: Text,
    pub waiting_for_secret: Template<1>,
    pub my_secret: Template<1>,
    pub you: Text,
    pub computer: Text,
}

pub const EN: TurnsTexts = TurnsTexts {
    turn_of: Template::new("{0} to throw"),
    your_turn: "Your turn",
    last_guess: Template::new("{0}: one last guess"),
    choose_secret: "Choose your secret",
    choose_secret_of: Template::new("{0}, choose your secret. No peeking!"),
    random: "Random",
    peek: "Peek",
    pass_to: Template::new("Pass the phone to {0}"),
    ready: "Ready",
    series: "Games won",
    throw_any_time: "No turns: throw whenever you are ready",
    waiting_for_secret: Template::new("Waiting for {0} to choose a secret…"),
    my_secret: Template::new("Your secret: {0}"),
    you: "You",
    computer: "Computer",
};

pub const KO: TurnsTexts = TurnsTexts {
    turn_of: Template::new("{0} 차례"),
    your_turn: "내 차례",
    last_guess: Template::new("{0}의 마지막 기회"),
    choose_secret: "상대가 맞힐 숫자를 정하세요",
    choose_secret_of: Template::new("{0}, 상대가 못 보게 숫자를 정하세요"),
    random: "무작위",
    peek: "눌러서 보기",
    pass_to: Template::new("{0}에게 넘겨 주세요"),
    ready: "받았어요",
    series: "이긴 횟수",
    throw_any_time: "차례 없이 아무 때나 던져요",
    waiting_for_secret: Template::new("{0}의 숫자를 기다리는 중…"),
    my_secret: Template::new("내 숫자: {0}"),
    you: "나",
    computer: "컴퓨터",
};

pub const JA: TurnsTexts = TurnsTexts {
    turn_of: Template::new("{0}の番"),
    your_turn: "あなたの番",
    last_guess: Template::new("{0}の最後の1球"),
    choose_secret: "相手に当てさせる数を決めましょう",
    choose_secret_of: Template::new("{0}、見られないように数を決めて"),
    random: "おまかせ",
    peek: "のぞく",
    pass_to: Template::new("{0}に渡してください"),
    ready: "受け取った",
    series: "勝利数",
    throw_any_time: "順番なし。いつでも投げられます",
    waiting_for_secret: Template::new("{0}が数を決めています…"),
    my_secret: Template::new("あなたの数：{0}"),
    you: "あなた",
    computer: "コンピューター",
};

pub const ZH: TurnsTexts = TurnsTexts {
    turn_of: Template::new("輪到{0}"),
    your_turn: "輪到你了",
    last_guess: Template::new("{0}的最後一次機會"),
    choose_secret: "選一個數讓對手猜",
    choose_secret_of: Template::new("{0}，請出題，別被看到"),
    random: "隨機",
    peek: "按住看",
    pass_to: Template::new("請把手機交給{0}"),
    ready: "準備好了",
    series: "勝場",
    throw_any_time: "不用輪流，想好就猜",
    waiting_for_secret: Template::new("等待{0}出題…"),
    my_secret: Template::new("你藏的數：{0}"),
    you: "你",
    computer: "電腦",
};
