//! The page.

fn main() {
    nard::mount_page();
}
