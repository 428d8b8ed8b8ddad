//! The page and its worker. They are one program, so that what they share is downloaded once.

fn main() {
    if web_sys::window().is_some() {
        return nard::mount_page();
    }
    nard::rehearse_page();
    nard::serve_odds();
}
