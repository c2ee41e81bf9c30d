//! The address after `#/`. Released routes must keep working.

use baseball_rules::link::MAX_TOKEN_CHARS;
use derive_more::Display;
use percent_encoding::{percent_decode, percent_decode_str};

/// Room for the longest token with every character percent-encoded.
const MAX_FRAGMENT_BYTES: usize = 4 * MAX_TOKEN_CHARS;
/// No fragment reads as this path, so it can stand for one that was too long to read.
const TOO_LONG: &str = "…";

/// A path. The empty one stands for the last board played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Display)]
pub struct Route(String);

impl Route {
    pub fn new(path: impl ToString) -> Self {
        Self(path.to_string())
    }

    pub fn resume() -> Self {
        Self::default()
    }

    pub fn home() -> Self {
        Self::new("menu")
    }

    /// Reads `location.hash`, as a messenger may have left it: percent-encoded once or twice, or with a query
    /// or the rest of a sentence stuck to its end.
    pub fn from_fragment(fragment: &str) -> Self {
        if fragment.len() > MAX_FRAGMENT_BYTES {
            return Self::new(TOO_LONG);
        }
        let once: Vec<u8> = percent_decode_str(fragment).collect();
        let path = percent_decode(&once).skip_while(|byte| b"#/".contains(byte));
        let path = path.take_while(|byte| byte.is_ascii_alphanumeric() || b"/.-".contains(byte));
        Self::new(path.map(char::from).collect::<String>().trim_end_matches(['/', '.', '-']))
    }

    pub fn path(&self) -> &str {
        &self.0
    }

    pub fn href(&self) -> String {
        format!("#/{self}")
    }

    pub fn is_too_long(&self) -> bool {
        self.0 == TOO_LONG
    }
}
