//! Code that the build moves out of the first download. `scripts/split-program.js` does the moving.

/// Defines `async fn $name()`, which fetches the file `$name` and then gives `$value`. Whatever only that
/// value can reach goes into that file. A debug build is not split, and gives it at once.
macro_rules! fetched_apart {
    ($(#[$doc:meta])* $name:ident: $kind:ty = $value:expr) => {
        $(#[$doc])*
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }

        $(#[$doc])*
        #[cfg(debug_assertions)]
        async fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
    };
}

pub(crate) use fetched_apart;
