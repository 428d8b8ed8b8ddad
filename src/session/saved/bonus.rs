//! Dice or a number that a sheet can add to some of its rolls.

use serde::{Deserialize, Serialize};

use super::values::Values;
use crate::games::Damage;
use crate::toolkit::parse;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub name: String,
    /// A sum of dice, numbers and the sheet's values.
    pub adds: String,
    pub to: Occasion,
    /// With none, it is for every roll.
    #[serde(default)]
    pub groups: Vec<String>,
}

/// What a bonus is added to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// A roll's first result, while it is switched on.
    #[default]
    Roll,
    /// An attack's damage, while it is switched on.
    Damage,
    /// The damage of a hit that has been rolled, at a tap.
    Hit,
}

impl Bonus {
    pub fn is_for(&self, group: Option<&str>) -> bool {
        self.groups.is_empty() || self.groups.iter().any(|own| Some(&own[..]) == group)
    }

    /// `None` if it is no such sum.
    pub fn amount(&self, values: &Values) -> Option<Damage> {
        let worked = values.worked_out(&self.adds);
        Damage::of(&parse(worked.as_ref().unwrap_or(&self.adds)).ok()?).ok()
    }
}
