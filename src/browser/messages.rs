//! Requests and replies as the bytes that cross between the page and the worker.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::MessageEvent;
use web_sys::js_sys::Uint8Array;

pub fn pack(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(message).unwrap_or_default()[..]).into()
}

pub fn unpack<T: DeserializeOwned>(event: &MessageEvent) -> Option<T> {
    postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()).ok()
}
