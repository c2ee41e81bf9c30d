//! The calendar of dailies.

use super::{Template, Text};

pub struct CalendarTexts {
    pub weekdays: [Text; 7],
    pub month: Template<2>,
    pub previous_month: Text,
    pub next_month: Text,
    pub streak_rule: Text,
    pub won_late: Text,
}

pub const EN: CalendarTexts = CalendarTexts {
    weekdays: ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"],
    month: Template::new("{1} {0}"),
    previous_month: "Previous month",
    next_month: "Next month",
    streak_rule: "The streak counts wins with no help, begun on their own date.",
    won_late: "Won late",
};

pub const KO: CalendarTexts = CalendarTexts {
    weekdays: ["일", "월", "화", "수", "목", "금", "토"],
    month: Template::new("{0}년 {1}"),
    previous_month: "이전 달",
    next_month: "다음 달",
    streak_rule: "연속 기록은 그날 시작해서 도움 없이 맞힌 문제만 세어요.",
    won_late: "늦게 맞힘",
};
