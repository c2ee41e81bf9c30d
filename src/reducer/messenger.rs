//! Messengers open links in a browser of their own, whose storage is separate and may not last.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// What RFC 3986 calls unreserved stays as it is.
const QUERY_VALUE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A mark in the user agent, and the app's name.
const APPS: [(&str, &str); 9] = [
    ("KAKAOTALK", "KakaoTalk"),
    (" Line/", "LINE"),
    ("NAVER(inapp", "NAVER"),
    (" BAND/", "BAND"),
    ("Instagram", "Instagram"),
    ("FBAN/", "Facebook"),
    ("FBAV/", "Facebook"),
    ("MicroMessenger", "WeChat"),
    ("everytimeApp", "Everytime"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Messenger {
    pub name: &'static str,
    is_on_android: bool,
}

impl Messenger {
    pub fn of(user_agent: &str) -> Option<Self> {
        let &(_, name) = APPS.iter().find(|(mark, _)| user_agent.contains(mark))?;
        Some(Self { name, is_on_android: user_agent.contains("Android") })
    }

    /// An address that opens `link` in the phone's own browser, where this app has one.
    pub fn way_out(self, link: &str) -> Option<String> {
        match self.name {
            "KakaoTalk" => {
                Some(format!("kakaotalk://web/openExternal?url={}", utf8_percent_encode(link, QUERY_VALUE)))
            }
            "LINE" => Some(link.replacen('#', "?openExternalBrowser=1#", 1)),
            _ => {
                let (scheme, rest) = link.split_once("://").filter(|_| self.is_on_android)?;
                Some(format!("intent://{rest}#Intent;scheme={scheme};end"))
            }
        }
    }
}
