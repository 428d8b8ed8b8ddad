//! Getting text in and out of the page: files and downloads.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Promise;
use web_sys::{Blob, FileReader, HtmlAnchorElement, Url};

/// How long a download's address stays valid. Browsers do not say when they have read it.
const DOWNLOAD_TIME: Duration = Duration::from_secs(60);

pub fn save(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save_blob(name, &crate::worker::messages::blob(media_type, text.as_bytes())?)
}

pub fn save_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), DOWNLOAD_TIME);
    Ok(())
}

/// A file's text. Unlike `Blob.text`, a `FileReader` follows a byte order mark, so it reads UTF-16 too.
pub async fn read(file: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let finished = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(finished).await.ok()?;
    reader.result().ok()?.as_string()
}
