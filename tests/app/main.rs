//! The whole app with no browser: the real reducer, components, solver and rooms. One binary links faster than many.

mod circles;
mod feel;
mod harness;
mod late_answers;
mod layers;
mod league;
mod mutations;
mod parts;
mod random_walk;
mod reducer;
mod released_formats;
mod routes;
mod storage;
mod training;
mod transfer;
mod wording;
