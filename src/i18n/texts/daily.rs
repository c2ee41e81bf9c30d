//! The daily.

use super::Text;
use crate::i18n::Template;

pub struct DailyTexts {
    pub name: Text,
    pub calendar: Text,
    pub ask_hint: Text,
    pub take_hint: Text,
    pub next_daily: Template<1>,
    pub of_day: Template<1>,
    pub past_daily: Text,
    pub day_of_month: Template<2>,
    pub play_today: Text,
    pub months: [Text; 12],
    pub early_daily: Text,
    pub assist_is_off: Text,
    pub use_assist: Text,
    pub ask_assist: Text,
    pub no_such_daily: Text,
    pub future_day: Text,
}

pub const EN: DailyTexts = DailyTexts {
    name: "Daily",
    calendar: "Calendar",
    ask_hint: "Take a hint? This daily will not count for your streak.",
    take_hint: "Take a hint",
    next_daily: Template::new("Next daily in {0}"),
    of_day: Template::new("{0} daily"),
    past_daily: "This is a past day's game, so it does not count for the streak.",
    day_of_month: Template::new("{0} {1}"),
    play_today: "Today's daily",
    months: [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ],
    early_daily: "This day has begun for your friend. It counts for its own date.",
    assist_is_off: "The assist is off here, so that a win counts for your streak.",
    use_assist: "Turn it on",
    ask_assist: "With the assist, this daily does not count for your streak.",
    no_such_daily: "Dailies exist for Classic and Rookie, on real dates.",
    future_day: "That day has not begun anywhere on earth yet.",
};

pub const KO: DailyTexts = DailyTexts {
    name: "오늘의 문제",
    calendar: "달력",
    ask_hint: "힌트를 볼까요? 오늘은 연속 기록에서 빠져요.",
    take_hint: "힌트 보기",
    next_daily: Template::new("다음 문제까지 {0}"),
    of_day: Template::new("오늘의 {0}"),
    past_daily: "지난 날짜의 문제라 연속 기록에는 들어가지 않아요.",
    day_of_month: Template::new("{0} {1}일"),
    play_today: "오늘의 문제",
    months: ["1월", "2월", "3월", "4월", "5월", "6월", "7월", "8월", "9월", "10월", "11월", "12월"],
    early_daily: "친구가 있는 곳은 벌써 이 날짜예요. 그날의 기록으로 들어가요.",
    assist_is_off: "연속 기록을 지키려고 이 문제에서는 도우미를 꺼 두었어요.",
    use_assist: "켜기",
    ask_assist: "도우미를 켜면 이 문제는 연속 기록에 들어가지 않아요.",
    no_such_daily: "오늘의 문제는 클래식과 루키만 있고, 날짜가 올바라야 해요.",
    future_day: "아직 지구 어디에서도 시작되지 않은 날짜예요.",
};
