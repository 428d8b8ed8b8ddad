//! `localStorage`, which lasts, and `sessionStorage`, which goes with its tab.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{Storage, StorageEvent};

use super::optional::{call_async, of_navigator};
use crate::session::log::Area;
use crate::session::saved::{Fault, Shelf};

const KEY: &str = "nard";

pub struct LocalStorage;
pub struct SessionStorage;

fn storage() -> Result<Storage, Fault> {
    window().local_storage().ok().flatten().ok_or(Fault::StorageBlocked)
}

/// What was stored before and after another tab's write, unless that was to some other key.
pub fn change(event: &StorageEvent) -> Option<[Option<String>; 2]> {
    event.key().is_none_or(|key| key == KEY).then(|| [event.old_value(), event.new_value()])
}

/// Whether the browser has promised not to clear the storage, after being asked to if `asks`.
/// Without that, Safari clears it after seven days of use with no visit.
pub async fn is_lasting(asks: bool) -> bool {
    let (manager, method) =
        (of_navigator("storage").unwrap_or_default(), if asks { "persist" } else { "persisted" });
    call_async(&manager, method, &JsValue::UNDEFINED).await.is_ok_and(|answer| answer.is_truthy())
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

/// The browser may block either.
pub trait Stored {
    fn storage(&self) -> Option<Storage>;
}

impl Stored for LocalStorage {
    fn storage(&self) -> Option<Storage> {
        storage().ok()
    }
}

impl Stored for SessionStorage {
    fn storage(&self) -> Option<Storage> {
        window().session_storage().ok()?
    }
}

impl<S: Stored> Area for S {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        self.storage().map(|storage| storage.remove_item(key));
    }
}
