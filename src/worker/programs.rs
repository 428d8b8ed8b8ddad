//! The worker for AnyDice programs.

use super::serve::{send, send_partial, serve};
use crate::dice_core::FairDice;
use crate::report::ProgramResponder;

/// Answers the page's requests for as long as this worker lives.
pub fn serve_programs() {
    let mut responder = ProgramResponder::default();
    serve(move |request| {
        let dice = &mut FairDice::new(getrandom::fill);
        send(&request, responder.answer(&request, dice, &send_partial))
    });
}
