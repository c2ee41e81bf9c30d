//! Bytes in a link's fragment: `base58(version, CRC-32, masked body)`.
//!
//! Base58 is letters and digits only, so whatever a messenger appends can be told from the link.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::SplitMix;

/// A longer token is refused before it is decoded.
pub const MAX_TOKEN_CHARS: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum LinkError {
    /// Cut off or altered.
    Damaged,
    TooLong,
    OtherVersion,
}

pub fn pack(version: u8, body: &[u8]) -> String {
    let sum = checksum(version, body);
    bs58::encode([&[version], &sum.to_be_bytes()[..], &mask(sum, body)].concat()).into_string()
}

/// The most characters in the token of a body of this many bytes.
pub fn token_chars(body_bytes: usize) -> usize {
    ((5 + body_bytes) * 1366).div_ceil(1000)
}

pub fn unpack(version: u8, token: &str) -> Result<Vec<u8>, LinkError> {
    unpack_up_to(MAX_TOKEN_CHARS, version, token)
}

pub fn unpack_up_to(most_chars: usize, version: u8, token: &str) -> Result<Vec<u8>, LinkError> {
    if token.len() > most_chars {
        return Err(LinkError::TooLong);
    }
    let bytes = bs58::decode(token).into_vec().map_err(|_| LinkError::Damaged)?;
    let (&[found, sum @ ..], masked) = bytes.split_first_chunk::<5>().ok_or(LinkError::Damaged)?;
    let sum = u32::from_be_bytes(sum);
    let body = mask(sum, masked);
    if checksum(found, &body) != sum {
        Err(LinkError::Damaged)
    } else if found != version {
        Err(LinkError::OtherVersion)
    } else {
        Ok(body)
    }
}

fn checksum(version: u8, body: &[u8]) -> u32 {
    // The table would cost a kilobyte of the first download.
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(&[&[version], body].concat())
}

/// Keeps a secret from a casual reader. It is not encryption: the mask comes from the link itself.
fn mask(sum: u32, bytes: &[u8]) -> Vec<u8> {
    let mut stream = SplitMix(u64::from(sum));
    bytes.iter().map(|byte| byte ^ stream.word() as u8).collect()
}
