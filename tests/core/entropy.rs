//! Faces from random bytes.

use nard::dice_core::{Cause, Entropy, FairDice, Mode, parse};

use crate::support::Script;

/// Fair dice whose source repeats these draws.
fn drawing(draws: &[u32]) -> impl Entropy {
    FairDice::new(|bytes: &mut [u8]| {
        let source = draws.iter().flat_map(|draw| draw.to_le_bytes()).cycle();
        bytes.iter_mut().zip(source).for_each(|(byte, drawn)| *byte = drawn);
        Ok::<(), ()>(())
    })
}

#[test]
fn draws_that_would_favour_low_faces_are_rejected() {
    // 2³² leaves 4 over when divided by 6, so the top four draws are thrown away.
    assert_eq!(drawing(&[u32::MAX - 4]).side(6), Some(5));
    assert_eq!(drawing(&[u32::MAX - 3, u32::MAX, 8]).side(6), Some(2));
    assert_eq!(drawing(&[u32::MAX]).side(8), Some(7));
}

#[test]
fn a_failing_or_stuck_source_is_reported() {
    let cause = |text: &str, entropy: &mut dyn Entropy| {
        parse(text).unwrap().roll(Mode::Normal, entropy).unwrap_err().cause()
    };
    assert_eq!(cause("d6", &mut FairDice::new(|_: &mut [u8]| Err(()))), Cause::NoEntropy);
    assert_eq!(cause("d6", &mut drawing(&[u32::MAX])), Cause::NoEntropy);
    assert_eq!(cause("d6rr1", &mut drawing(&[0])), Cause::TooManyDraws);
}

#[test]
fn scripted_faces_give_their_total() {
    let total = |text: &str, faces: &[u32]| {
        let (line, mut script) = (parse(text).unwrap(), Script(faces.iter()));
        let total = line.roll(line.mode(), &mut script).unwrap()[0].total();
        assert_eq!(script.0.len(), 0, "{text} left faces unused");
        total
    };
    assert_eq!(total("4d6 drop lowest", &[6, 1, 5, 3]), 14);
    assert_eq!(total("2d6!kh1", &[6, 5, 6, 2]), 14);
    assert_eq!(total("d6!p", &[6, 6, 1]), 11);
    assert_eq!(total("d20+5+d4 adv", &[4, 13, 2]), 20);
    assert_eq!(total("d20 lucky dis", &[1, 1, 17]), 1);
    assert_eq!(total("if d6>3 then d8 else 100d10", &[4, 7]), 7);
}
