//! Settings.

use super::Text;

pub struct SettingsTexts {
    pub name: Text,
    pub automatic: Text,
    pub theme: Text,
    pub sound: Text,
    pub vibration: Text,
    pub motion: Text,
    pub light: Text,
    pub dark: Text,
    pub wording: Text,
    pub own_wording: Text,
    pub assist: Text,
    pub assist_about: Text,
}

pub const EN: SettingsTexts = SettingsTexts {
    name: "Settings",
    automatic: "Auto",
    theme: "Theme",
    sound: "Sound",
    vibration: "Vibration",
    motion: "Animation",
    light: "Light",
    dark: "Dark",
    wording: "Score wording",
    own_wording: "Default",
    assist: "Assist",
    assist_about: "Names the row that a guess or a note contradicts. Games that use it are marked as assisted.",
};

pub const KO: SettingsTexts = SettingsTexts {
    name: "설정",
    automatic: "자동",
    theme: "화면",
    sound: "소리",
    vibration: "진동",
    motion: "애니메이션",
    light: "밝게",
    dark: "어둡게",
    wording: "판정 표기",
    own_wording: "기본",
    assist: "실수 알림",
    assist_about: "입력한 숫자나 메모가 어느 줄과 어긋나는지 알려 줘요. 이 기능을 쓴 게임은 도움 받은 게임으로 기록돼요.",
};
