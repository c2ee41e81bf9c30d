//! Reading the paths that modes have in common.

use baseball_rules::{Preset, Rules};

use crate::route::RouteError;

/// What follows `stem/`, which is nothing for the bare stem. `None` for another path.
pub fn after<'a>(path: &'a str, stem: &str) -> Option<&'a str> {
    match path.strip_prefix(stem)? {
        "" => Some(""),
        rest => rest.strip_prefix('/'),
    }
}

/// Reads `stem/RULES`, or the bare stem as the `usual` rules.
pub fn rules_after(path: &str, stem: &str, usual: Preset) -> Option<Result<Rules, RouteError>> {
    match after(path, stem)? {
        "" => Some(Ok(usual.rules())),
        rest if rest.contains('/') => None,
        rules => Some(rules.parse().map_err(|_| RouteError::Rules)),
    }
}

/// Reads `stem/TOKEN`, up to whatever a messenger has appended.
pub fn token_after<'a>(path: &'a str, stem: &str) -> Option<&'a str> {
    after(path, stem)?.split(|c: char| !c.is_ascii_alphanumeric()).next()
}
