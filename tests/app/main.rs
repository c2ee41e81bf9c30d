//! The whole app with no browser: the real reducer, components, solver and rooms. One binary links faster than many.

mod backup;
mod circles;
mod daily;
mod earned;
mod feel;
mod harness;
mod languages;
mod late_answers;
mod layers;
mod link_duels;
mod mutations;
mod parts;
mod party;
mod random_walk;
mod reducer;
mod released_formats;
mod rooms;
mod routes;
mod saves;
mod season;
mod spoken;
mod standing;
mod storage;
mod training;
mod transfer;
mod wording;
