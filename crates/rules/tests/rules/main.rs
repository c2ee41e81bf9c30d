//! One binary for all the tests, which links once and runs them side by side.

mod circles;
mod daily;
mod games;
mod judging;
mod links;
mod rule_sets;

mod riddles;
