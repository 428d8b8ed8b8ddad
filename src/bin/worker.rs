//! The web worker that computes the odds.

fn main() {
    nard::serve_odds();
}
