fn main() {
    number_baseball::platform::start();
}
