//! The passing message at the foot of the page.

use std::sync::Arc;

use leptos::prelude::*;

use super::words::language;
use crate::i18n::{Argument, Marked};

pub struct Notices {
    pub current: RwSignal<Option<Notice>>,
}

#[derive(Clone)]
pub struct Notice {
    pub said: Marked,
    pub offers: Vec<Offer>,
}

/// A notice's button.
#[derive(Clone)]
pub struct Offer {
    pub label: &'static str,
    pub accept: Arc<dyn Fn() + Send + Sync>,
}

impl Notices {
    pub fn new() -> &'static Self {
        Box::leak(Box::new(Self { current: RwSignal::default() }))
    }

    pub fn say(&self, id: &str) {
        self.tell(id, &[]);
    }

    pub fn tell(&self, id: &str, arguments: &[Argument<'_>]) {
        self.show(untrack(language).marked(id, arguments));
    }

    pub fn show(&self, said: Marked) {
        self.current.set(Some(Notice { said, offers: Vec::new() }));
    }

    pub fn offer(
        &self,
        said: Marked,
        label: &'static str,
        accept: impl Fn() + Send + Sync + 'static,
    ) {
        self.show(said);
        self.offer_too(label, accept);
    }

    /// Adds a button to the notice that is showing.
    pub fn offer_too(&self, label: &'static str, accept: impl Fn() + Send + Sync + 'static) {
        if let Some(notice) = &mut *self.current.write() {
            notice.offers.push(Offer { label, accept: Arc::new(accept) });
        }
    }

    pub fn offers(&self, label: &str) -> bool {
        self.current
            .read()
            .iter()
            .flat_map(|notice| &notice.offers)
            .any(|offer| offer.label == label)
    }

    /// Dismisses the notice only if it is the message `id`.
    pub fn withdraw(&self, id: &str) {
        let said = untrack(language).marked(id, &[]);
        self.current
            .maybe_update(|current| current.take_if(|notice| notice.said == said).is_some());
    }

    pub fn dismiss(&self) {
        self.current.set(None);
    }
}
