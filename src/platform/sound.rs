//! The game's sounds, made with Web Audio, and its vibrations.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::reducer::Cue;

/// When the ball reaches the mitt, and the time from one lamp to the next. `styles/pitch.css` keeps the same time.
const CATCH_MS: u32 = 180;
const LAMP_MS: u32 = 60;

/// A tone that slides from one frequency to another as it fades.
struct Tone {
    wave: OscillatorType,
    hertz: [f32; 2],
    start_ms: u32,
    length_ms: u32,
    volume: f32,
}

#[derive(Default)]
pub struct Speaker {
    context: Rc<OnceCell<Option<AudioContext>>>,
}

impl Speaker {
    /// It starts after the tap has been answered, since opening the audio device is slow.
    pub fn play(&self, cue: Cue) {
        let context = self.context.clone();
        let play = move || {
            if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
                // A browser that refuses leaves the game silent, and nothing else.
                let _ = context.resume();
                let _ = tones(cue).iter().try_for_each(|tone| sound(context, tone));
            }
        };
        if !document().hidden() {
            Timeout::new(0, play).forget();
        }
    }
}

fn tones(cue: Cue) -> Vec<Tone> {
    let note = |hertz: f32, start_ms, length_ms| Tone {
        wave: OscillatorType::Triangle,
        hertz: [hertz; 2],
        start_ms,
        length_ms,
        volume: 0.2,
    };
    let thud = Tone {
        wave: OscillatorType::Sine,
        hertz: [220.0, 50.0],
        start_ms: CATCH_MS,
        length_ms: 110,
        volume: 0.7,
    };
    let slap =
        Tone { wave: OscillatorType::Square, hertz: [1400.0, 300.0], length_ms: 25, volume: 0.15, ..thud };
    let mut tones = vec![thud, slap];
    let tune = |notes: &[f32], beat_ms: u32| -> Vec<Tone> {
        let length = |place: u32| if place as usize + 1 == notes.len() { 3 * beat_ms } else { beat_ms };
        (0..)
            .zip(notes)
            .map(|(place, &hertz)| note(hertz, CATCH_MS + place * beat_ms, length(place)))
            .collect()
    };
    tones.extend(match cue {
        Cue::Pitch(score) => {
            let lamps = (0..score.strikes).map(|_| 1047.0).chain((0..score.balls).map(|_| 659.0));
            (1..).zip(lamps).map(|(place, hertz)| note(hertz, CATCH_MS + place * LAMP_MS, LAMP_MS)).collect()
        }
        // A ballpark organ's rising call.
        Cue::Win => tune(&[392.0, 523.0, 659.0, 784.0, 659.0, 784.0], 120),
        Cue::Loss => tune(&[330.0, 262.0], 100),
    });
    tones
}

fn sound(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(tone.start_ms) / 1000.0;
    let end = start + f64::from(tone.length_ms) / 1000.0;
    let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(tone.wave);
    oscillator
        .frequency()
        .set_value_at_time(tone.hertz[0], start)?
        .exponential_ramp_to_value_at_time(tone.hertz[1], end)?;
    gain.gain().set_value_at_time(tone.volume, start)?.exponential_ramp_to_value_at_time(0.01, end)?;
    oscillator.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}

pub fn can_vibrate() -> bool {
    let navigator = window().navigator();
    Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false) && navigator.max_touch_points() > 0
}

pub fn vibrate(cue: Cue) {
    // Milliseconds on and off, in turn.
    let pattern = match cue {
        Cue::Pitch(score) => {
            [vec![0, CATCH_MS, 25], [LAMP_MS - 15, 15].repeat(score.strikes.into())].concat()
        }
        Cue::Win => vec![0, CATCH_MS, 40, 60, 40, 60, 160],
        Cue::Loss => vec![0, CATCH_MS, 120],
    };
    if can_vibrate() && !document().hidden() {
        window().navigator().vibrate_with_pattern(&pattern.into_iter().map(JsValue::from).collect::<Array>());
    }
}
