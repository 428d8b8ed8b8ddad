//! Each language's messages, parsed when it is first spoken.

use std::cell::RefCell;
use std::sync::OnceLock;

use fluent_bundle::{FluentBundle, FluentResource};

use super::plurals;

pub type Bundle = FluentBundle<FluentResource>;

/// These control characters bracket notation until it is shown as code or isolated.
pub const NOTATION_START: char = '\u{2}';
pub const NOTATION_END: char = '\u{3}';

/// Here and below, English and then Arabic.
pub const FIRST: [&str; 2] =
    [include_str!("../../assets/locales/en.ftl"), include_str!("../../assets/locales/ar.ftl")];
pub const REST: [&str; 2] = [
    include_str!("../../assets/locales/en-rest.ftl"),
    include_str!("../../assets/locales/ar-rest.ftl"),
];

static LINKED: OnceLock<[&str; 2]> = OnceLock::new();

thread_local! {
    /// Each with whether it has the rest of its messages.
    static BUNDLES: [RefCell<Option<(Bundle, bool)>>; 2] = Default::default();
}

/// The site calls this from the code that it fetches after its first odds. Any other build calls it as needed.
pub fn link_messages() {
    LINKED.get_or_init(|| REST);
}

/// Reads a bundle that has the message `id`, if the language at `index` has one.
pub fn with_message<T>(index: usize, tag: &str, id: &str, read: impl FnOnce(&Bundle) -> T) -> T {
    #[cfg(not(all(feature = "in-parts", target_family = "wasm")))]
    link_messages();
    BUNDLES.with(|bundles| {
        let mut kept = bundles[index].borrow_mut();
        let (bundle, is_whole) = kept.get_or_insert_with(|| (first(index, tag), false));
        if let Some(rest) = LINKED.get().filter(|_| !*is_whole && !bundle.has_message(id)) {
            bundle.add_resource_overriding(parsed(rest[index]));
            *is_whole = true;
        }
        read(bundle)
    })
}

fn first(index: usize, tag: &str) -> Bundle {
    let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
    // Fluent's own isolates would make a phrase built of isolated phrases left to right.
    bundle.set_use_isolating(false);
    // It fails only for a name that is taken, and the bundle is new.
    _ = bundle.add_function("FORM", plurals::arabic_form);
    bundle.add_resource_overriding(parsed(FIRST[index]));
    bundle
}

fn parsed(source: &str) -> FluentResource {
    let marks = [NOTATION_START, NOTATION_END].into_iter().cycle();
    let mut marked: String =
        source.split('`').zip(marks).map(|(part, mark)| format!("{part}{mark}")).collect();
    marked.pop();
    FluentResource::try_new(marked).unwrap_or_else(|(partial, _)| partial)
}
