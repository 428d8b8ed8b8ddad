//! The worker for AnyDice programs. It is fetched only once one is typed, so it is built for speed.

fn main() {
    nard::serve_programs();
}
