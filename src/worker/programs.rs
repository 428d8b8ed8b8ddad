//! The worker for AnyDice programs.

use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Reflect, global};

use super::serve::{send, send_partial, serve};
use crate::dice_core::FairDice;
use crate::report::ProgramResponder;

#[wasm_bindgen]
extern "C" {
    /// From `src/bin/anydice.rs`, by way of this worker's script.
    fn interpret(text: &str, tell: &mut dyn FnMut(Vec<u8>)) -> Vec<u8>;
}

/// Whether this worker was started with the interpreter.
pub fn has_interpreter() -> bool {
    Reflect::has(&global(), &"interpret".into()) == Ok(true)
}

/// Answers the page's requests for as long as this worker lives.
pub fn serve_programs() {
    let mut responder =
        ProgramResponder::new(|text, tell| interpret(text, &mut |bytes| tell(&bytes)));
    serve(move |request| {
        let dice = &mut FairDice::new(getrandom::fill);
        send(&request, responder.answer(&request, dice, &send_partial))
    });
}
