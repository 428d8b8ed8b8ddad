//! The sizes past which a program is refused.

pub use crate::dice_core::limits::{MAGNITUDE, PASTED as CHARACTERS};

pub const OUTPUTS: usize = 500;
/// How deeply brackets, blocks and signs may nest in the text.
pub const DEPTH: usize = 64;
/// How deeply expressions and blocks may nest at run time, through every call.
///
/// It keeps within the 2 MB stack of a Rust thread and the 500 kB of a browser's worker, as long as
/// each level's frames are small. So the functions that a level calls are `#[inline(never)]`:
/// inlined, their locals would be in every level. They are short for the same reason, since an
/// unoptimised build shares no stack space among locals.
pub const NESTING: usize = 1_000;
/// The greatest `"maximum function depth"` that is offered. It leaves six levels for each call.
pub const FUNCTION_DEPTH: i64 = 160;
/// Members of a sequence, faces of a die, and dice in a pool.
pub const MEMBERS: usize = 1_000_000;
