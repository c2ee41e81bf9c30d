//! Small values travel as the same short text in routes, commands, saves and messages.

/// The text is not the text form of the type that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

/// Implements `Serialize` and `Deserialize` through `Display` and `FromStr`, so that data from outside
/// passes the same checks as typed text.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(|_| serde::de::Error::custom("malformed"))
            }
        }
    };
}

/// Reads one to nine plain digits. `str::parse` would also take a sign.
pub fn number(text: &str) -> Result<u32, Malformed> {
    if text.is_empty() || text.len() > 9 || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Malformed);
    }
    Ok(text.bytes().fold(0, |value, byte| value * 10 + u32::from(byte - b'0')))
}

/// Reads a number that fits a byte.
pub fn small_number(text: &str) -> Result<u8, Malformed> {
    u8::try_from(number(text)?).map_err(|_| Malformed)
}

/// The capitals and digits of a code that was typed in either case and either width, with spaces and dashes anywhere.
pub fn code_characters(typed: &str) -> impl Iterator<Item = char> {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let plain = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    };
    // A Japanese keyboard makes a long vowel of the hyphen key.
    let is_gap = |c: &char| {
        c.is_whitespace() || matches!(c, '-' | '−' | 'ー' | 'ｰ' | '\u{200b}'..='\u{2015}' | '\u{feff}')
    };
    typed.chars().map(plain).filter(move |c| !is_gap(c)).map(|c| c.to_ascii_uppercase())
}
