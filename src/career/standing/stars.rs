//! The season's stars, three stages to a byte.

use crate::career::season::Stage;
use crate::store::{Earned, Store};

/// A stage has not been passed, or has been with up to three stars.
const STATES: u8 = 5;
/// Twenty seasons. The stars of any later stage are carried as other earnings are.
const MOST_STAGES: usize = 20 * 56;

/// The stars, and the earnings that are not stars.
pub fn split<'a>(earnings: impl Iterator<Item = &'a Earned>) -> (Vec<u8>, Vec<&'a Earned>) {
    let (mut states, mut others) = (Vec::new(), Vec::new());
    for earned in earnings {
        match (Stage::stored_as(&earned.name).map(Stage::place), u8::try_from(earned.value)) {
            (Some(place @ ..MOST_STAGES), Ok(stars @ ..=3)) => {
                states.resize(states.len().max(place + 1), 0);
                states[place] = states[place].max(stars + 1);
            }
            _ => others.push(earned),
        }
    }
    let byte = |three: &[u8]| three.iter().rev().fold(0, |byte, state| byte * STATES + state);
    (states.chunks(3).map(byte).collect(), others)
}

pub fn write(bytes: &[u8], store: &mut Store) {
    let states = bytes.iter().flat_map(|byte| [0, 1, 2].map(|power| byte / STATES.pow(power) % STATES));
    for (place, state) in states.enumerate().take(MOST_STAGES) {
        if let Some((stage, stars)) = Stage::at(place).zip(state.checked_sub(1)) {
            store.earn(&stage.stored_name(), stars.into());
        }
    }
}
