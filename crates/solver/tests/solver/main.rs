//! One binary for all the tests, which links once and runs them side by side.

mod books;
mod brute_force;
mod coaching;
mod common;
mod contests;
mod published;
mod reasons;

mod saves;
