//! The share sheet, where there is one.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Object, Reflect};
use web_sys::{Blob, File, FilePropertyBag};

use super::optional::{call, call_async, property};

pub enum Shared<'a> {
    Link(&'a str),
    Text(&'a str),
    Image(&'a str, &'a Blob),
}

/// Returns whether the sheet opened. If not, the caller copies or saves instead.
pub async fn share(shared: Shared<'_>) -> bool {
    let closed_by_user =
        |error: &JsValue| property(error, "name").is_some_and(|name| name == "AbortError");
    open_sheet(shared).await.as_ref().map_or_else(closed_by_user, |_| true)
}

async fn open_sheet(shared: Shared<'_>) -> Result<JsValue, JsValue> {
    let (navigator, data) = (window().navigator(), Object::new());
    match shared {
        Shared::Link(address) => Reflect::set(&data, &"url".into(), &address.into())?,
        Shared::Text(text) => Reflect::set(&data, &"text".into(), &text.into())?,
        Shared::Image(name, image) => {
            let options = FilePropertyBag::new();
            options.set_type(&image.type_());
            let file =
                File::new_with_blob_sequence_and_options(&Array::of1(image), name, &options)?;
            Reflect::set(&data, &"files".into(), &Array::of1(&file))?;
            // Some sheets take no files.
            call(&navigator, "canShare", &data)?
                .is_truthy()
                .then_some(true)
                .ok_or(JsValue::FALSE)?
        }
    };
    call_async(&navigator, "share", &data).await
}

/// The page's address with another fragment.
pub fn address(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split('#').next().unwrap_or_default())
}
