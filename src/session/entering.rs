//! Real dice: a roll, or a change to one, whose faces the player taps in.

use rustc_hash::FxHashSet;

use super::acts::Deed;
use crate::dice_core::Line;
use crate::dice_core::program::{Op, Source};
use crate::dice_core::recipe::Sides;
use crate::dice_core::roll::can_stay;
use crate::dice_core::rules::{Drawing, Face, Faces};
use crate::i18n::Language;

/// No real die has more.
const MOST_SIDES: u32 = 1_000;

#[derive(Clone)]
pub struct Entering {
    /// Without one, it is a new roll.
    pub deed: Option<Deed>,
    /// The sides that have been tapped so far, and what each shows.
    pub sides: Vec<u32>,
    pub faces: Vec<String>,
    /// The die that is next.
    pub wanted: Faces,
}

/// Whether the line is a game, or a roll that the tray can change, and has dice that can be had.
pub fn can_be_entered(line: &Line) -> bool {
    let any_dice = |test: &dyn Fn(Drawing, &Sides) -> bool| {
        let is_such = |op: &Op| {
            let Op::Pool(pool) = op else { return false };
            matches!(&pool.source, Source::Dice(it) if test(it.drawing, &it.sides))
        };
        line.program.outputs.iter().any(|output| output.total.any(&is_such))
    };
    let is_unreal = |drawing, sides: &Sides| {
        drawing == Drawing::Dealt || sides.fill(&[]).is_ok_and(|it| it.sides() > MOST_SIDES)
    };
    let can_change =
        line.program.has_choice() || line.program.outputs.iter().all(|it| can_stay(&it.total));
    can_change && !line.is_random_table() && any_dice(&|_, _| true) && !any_dice(&is_unreal)
}

pub fn die_name(faces: &Faces) -> String {
    match faces {
        Faces::Listed(_) => format!("d{}", faces.sides()),
        _ => Sides::of(faces).printed(&|_| String::new()),
    }
}

/// Each different face once: a side that has it, and how it is written.
pub fn keys(faces: &Faces, language: Language) -> Vec<(u32, String)> {
    let mut seen = FxHashSet::default();
    let written = |(side, face): (u32, Face<'_>)| {
        let symbols = face.marks.iter().map(|symbol| symbol.text.to_string());
        let number = (face.number != 0 || face.marks.is_empty()).then(|| face.number.to_string());
        let text = match faces {
            Faces::Coin => language.text(if face.number == 1 { "say-heads" } else { "say-tails" }),
            _ => number.into_iter().chain(symbols).collect::<Vec<_>>().join(" "),
        };
        seen.insert(text.clone()).then_some((side, text))
    };
    (0..MOST_SIDES).zip(faces.iter()).filter_map(written).collect()
}
