//! A store that is not started until a view asks for it, so that the page starts sooner.

use std::sync::LazyLock;

use leptos::prelude::*;

type Start<T> = Box<dyn FnOnce() -> &'static T + Send>;

pub struct OnDemand<T: 'static>(LazyLock<&'static T, Start<T>>);

impl<T> OnDemand<T> {
    pub fn new(start: impl FnOnce() -> &'static T + Send + 'static) -> &'static Self {
        // Its signals must outlast the view that asks first.
        let owner = Owner::current().unwrap_or_default();
        Box::leak(Box::new(Self(LazyLock::new(Box::new(move || owner.with(|| untrack(start)))))))
    }

    pub fn get(&self) -> &'static T {
        *self.0
    }
}
