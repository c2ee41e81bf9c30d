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
    pub silent_switch: Text,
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
    silent_switch: "An iPhone in silent mode plays no sound.",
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
    silent_switch: "아이폰은 무음 모드에서 소리가 나지 않아요.",
};

pub const JA: SettingsTexts = SettingsTexts {
    name: "設定",
    automatic: "自動",
    theme: "テーマ",
    sound: "サウンド",
    vibration: "バイブ",
    motion: "アニメーション",
    light: "ライト",
    dark: "ダーク",
    wording: "判定の書き方",
    own_wording: "標準",
    assist: "ミス通知",
    assist_about: "入力した数やメモが、どの行と矛盾するかを知らせます。使った試合は「ヒントあり」になります。",
    silent_switch: "iPhoneは、消音モードでは音が出ません。",
};

pub const ZH: SettingsTexts = SettingsTexts {
    name: "設定",
    automatic: "自動",
    theme: "主題",
    sound: "音效",
    vibration: "震動",
    motion: "動畫",
    light: "淺色",
    dark: "深色",
    wording: "判定的寫法",
    own_wording: "預設",
    assist: "失誤提醒",
    assist_about: "告訴你猜的數或筆記和哪一列矛盾。用過的場次會標示「用過提示」。",
    silent_switch: "iPhone 在靜音模式下不會有聲音。",
};
