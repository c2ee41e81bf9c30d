//! The app without its `whole` feature. It is a binary of its own so that both builds can stand side by side.

fn main() {
    number_baseball::platform::start();
}
