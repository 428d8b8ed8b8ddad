//! A short list that needs no allocation. Trees are walked too often to allocate for each node's children.

use smallvec::SmallVec;

/// It moves to the heap past four items.
pub type Few<T> = SmallVec<[T; 4]>;

pub fn few<T, const N: usize>(items: [T; N]) -> Few<T> {
    let mut list = Few::new();
    items.into_iter().for_each(|item| list.push(item));
    list
}
