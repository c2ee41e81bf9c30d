//! The calendar of dailies.

use super::Text;
use crate::i18n::Template;

pub struct CalendarTexts {
    pub weekdays: [Text; 7],
    pub month: Template<2>,
    pub previous_month: Text,
    pub next_month: Text,
    pub streak_rule: Text,
    pub won_late: Text,
    pub rain_out: Text,
}

pub const EN: CalendarTexts = CalendarTexts {
    weekdays: ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"],
    month: Template::new("{1} {0}"),
    previous_month: "Previous month",
    next_month: "Next month",
    streak_rule: "Win on the day, with no help, to keep your streak. One missed day in a week is a rain-out (☂), and does not end it.",
    won_late: "Won late",
    rain_out: "Rain-out",
};

pub const KO: CalendarTexts = CalendarTexts {
    weekdays: ["일", "월", "화", "수", "목", "금", "토"],
    month: Template::new("{0}년 {1}"),
    previous_month: "이전 달",
    next_month: "다음 달",
    streak_rule: "그날 도움 없이 맞히면 연속 기록이 이어져요. 일주일에 하루는 빠져도 우천 취소(☂)로 쳐 줘요.",
    won_late: "늦게 맞힘",
    rain_out: "우천 취소",
};

pub const JA: CalendarTexts = CalendarTexts {
    weekdays: ["日", "月", "火", "水", "木", "金", "土"],
    month: Template::new("{0}年{1}"),
    previous_month: "前の月",
    next_month: "次の月",
    streak_rule: "その日のうちにヒントなしで当てると、連続記録が伸びます。週に1日は、休んでも雨天中止（☂）になります。",
    won_late: "あとから正解",
    rain_out: "雨天中止",
};

pub const ZH: CalendarTexts = CalendarTexts {
    weekdays: ["日", "一", "二", "三", "四", "五", "六"],
    month: Template::new("{0}年{1}"),
    previous_month: "上個月",
    next_month: "下個月",
    streak_rule: "當天不靠提示猜中，連勝就會延續。每週可以漏掉一天，算因雨延賽（☂），連勝不中斷。",
    won_late: "事後補猜",
    rain_out: "因雨延賽",
};
