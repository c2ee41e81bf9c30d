//! What the home screen has no room for, and the page for teachers.

pub mod screen;
