//! The fields that several calculators have.

use crate::games::{Control, Field, Takes};

pub const DIFFICULTY: Field =
    Field::number("dc", "field-difficulty-class", 15, [1, 40]).contested();
pub const HIT_POINTS: Field = Field::number("hp", "field-hit-points", 30, [1, 999]).situation();
pub const BLESS: Field = Field::switch("bless", "field-bless").option().situation();
pub const BANE: Field = Field::switch("bane", "field-bane").option().situation();
pub const LUCK: Field = Field::switch("luck", "field-luck").option();
/// Any further dice for the d20, such as a bard's.
pub const EXTRA: Field =
    Field::new("extra", "field-extra", Control::Damage("")).option().taking(Takes::Bonus);
