//! What dice, steps and operators do. The syntax tree and the program are both built of these.

mod band;
mod class;
mod condition;
mod edge;
mod faces;
mod mode;
mod operator;
mod role;
mod step;
mod symbol;

pub use band::Band;
pub use class::Class;
pub use condition::{Clause, Condition};
pub use edge::Edge;
pub use faces::{Drawing, Face, Faces, Run};
pub use mode::Mode;
pub use operator::{Clamp, Comparison, End, Operator, Rounding, Sign, Unary};
pub use role::Role;
pub use step::{Explosion, Persistence, Selection, Step};
pub use symbol::{Marks, NO_MARKS, Symbol};
