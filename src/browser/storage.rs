//! `localStorage`, as the shelf for saved rolls and settings.

use leptos::prelude::window;
use web_sys::Storage;

use crate::session::saved::{Fault, Shelf};

const KEY: &str = "nard";

pub struct LocalStorage;

fn storage() -> Result<Storage, Fault> {
    window().local_storage().ok().flatten().ok_or(Fault::StorageBlocked)
}

impl Shelf for LocalStorage {
    fn read(&self) -> Result<Option<String>, Fault> {
        storage()?.get_item(KEY).map_err(|_| Fault::StorageBlocked)
    }

    fn write(&self, text: Option<&str>) -> Result<(), Fault> {
        match text {
            Some(text) => storage()?.set_item(KEY, text).map_err(|_| Fault::StorageFull),
            None => storage()?.remove_item(KEY).map_err(|_| Fault::StorageBlocked),
        }
    }
}
