//! Messengers and other apps open links in a browser of their own, whose storage is separate and may not last.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// What RFC 3986 calls unreserved stays as it is.
const QUERY_VALUE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A mark in the user agent, and the app's name.
const APPS: [(&str, &str); 15] = [
    ("KAKAOTALK", "KakaoTalk"),
    (" Line/", "LINE"),
    ("NAVER(inapp", "NAVER"),
    (" BAND/", "BAND"),
    ("Instagram", "Instagram"),
    ("FBAN/", "Facebook"),
    ("FBAV/", "Facebook"),
    ("MicroMessenger", "WeChat"),
    ("everytimeApp", "Everytime"),
    (" Barcelona ", "Threads"),
    ("Twitter", "X"),
    ("musical_ly", "TikTok"),
    ("WhatsApp", "WhatsApp"),
    ("WAiOS/", "WhatsApp"),
    ("WA4A/", "WhatsApp"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InAppBrowser {
    /// `None` for an app that does not say which it is.
    pub name: Option<&'static str>,
    is_on_android: bool,
    /// It is no app, but a frame on another site, whose storage is as separate and as brief.
    pub is_a_frame: bool,
}

impl InAppBrowser {
    pub const FRAME: Self = Self { name: None, is_on_android: false, is_a_frame: true };

    /// The user agent of a home-screen app on an iPhone looks like one too.
    pub fn of(user_agent: &str) -> Option<Self> {
        let has = |mark: &str| user_agent.contains(mark);
        let name = APPS.iter().find(|(mark, _)| has(mark)).map(|&(_, name)| name);
        let is_web_view = has("wv)") || (has("iPhone") || has("iPad")) && !has("Safari/");
        (name.is_some() || is_web_view).then_some(Self {
            name,
            is_on_android: has("Android"),
            is_a_frame: false,
        })
    }

    /// An address that opens `link` in the phone's own browser, where this app has one.
    pub fn way_out(self, link: &str) -> Option<String> {
        match self.name {
            Some("KakaoTalk") => {
                Some(format!("kakaotalk://web/openExternal?url={}", utf8_percent_encode(link, QUERY_VALUE)))
            }
            Some("LINE") => Some(link.replacen('#', "?openExternalBrowser=1#", 1)),
            _ if self.is_a_frame => Some(link.into()),
            // These pass no `intent:` address on.
            None | Some("WeChat" | "TikTok") => None,
            _ if !self.is_on_android => None,
            _ => {
                let (scheme, rest) = link.split_once("://")?;
                Some(format!("intent://{rest}#Intent;scheme={scheme};end"))
            }
        }
    }
}
