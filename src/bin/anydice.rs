//! The interpreter of AnyDice programs. It is fetched only once one is typed, so it is built for speed.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A function of the worker's.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn call(listener: &Listener, this: JsValue, output: &[u8]);
}

/// What `nard::interpret` does, for the worker to call.
#[wasm_bindgen]
pub fn interpret(text: &str, listener: &Listener) -> Vec<u8> {
    nard::interpret(text, &mut |output| listener.call(JsValue::NULL, output))
}

fn main() {}
