//! Imports run one way, and `dice_core` stays pure.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: &Path| vec![(path.display().to_string(), fs::read_to_string(path).unwrap())];
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { read(&path) }).collect()
}

#[test]
fn the_core_imports_nothing_above_it_and_no_clock_or_entropy() {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/dice_core"));
    assert!(sources.len() > 10);
    for (path, source) in sources {
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let line = line.replace("crate::dice_core", "");
            let banned = [
                "crate::",
                "web_sys",
                "wasm_bindgen",
                "leptos",
                "getrandom",
                "fluent",
                "std::time",
            ];
            assert!(!banned.iter().any(|name| line.contains(name)), "{path}: {line}");
        }
    }
}

#[test]
fn a_module_imports_only_those_listed_before_it() {
    let layers = [
        "dice_core",
        "toolkit",
        "games",
        "interpreter",
        "report",
        "worker",
        "i18n",
        "session",
        "chart",
        "browser",
        "components",
    ];
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for (height, layer) in layers.iter().enumerate() {
        let files: Vec<_> =
            sources.iter().filter(|(path, _)| module_of(path)[0] == *layer).collect();
        assert!(!files.is_empty(), "{layer}");
        for (path, source) in
            files.iter().filter(|(path, _)| !path.rsplit("src").next().unwrap().contains("tests"))
        {
            for above in &layers[height + 1..] {
                assert!(!source.contains(&format!("crate::{above}")), "{path} imports {above}");
            }
        }
    }
}

/// A file's path from `src`, such as `["dice_core", "odds", "keep"]`.
fn module_of(path: &str) -> Vec<&str> {
    let inside = path.rsplit("/src/").next().unwrap().trim_end_matches(".rs");
    inside.split('/').filter(|part| *part != "mod").collect()
}

/// The siblings of its folder that each file names. A subfolder counts as one sibling.
fn sibling_imports() -> BTreeMap<String, BTreeSet<String>> {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (path, source) in sources.iter().filter(|(path, _)| !module_of(path).contains(&"tests")) {
        let (from, code) =
            (module_of(path), source.split("#[cfg(test)]\nmod tests {").next().unwrap());
        let code: String =
            code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for used in code.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c))) {
            let parts: Vec<&str> = used.split("::").collect();
            let ups = parts.iter().take_while(|part| **part == "super").count();
            let to = match parts[0] {
                "crate" => parts[1..].to_vec(),
                "super" if ups < parts.len() => [&from[..from.len() - ups], &parts[ups..]].concat(),
                _ => continue,
            };
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (from.get(..=shared), to.get(..=shared)) {
                imports.entry(from.join("/")).or_default().insert(to.join("/"));
            }
        }
    }
    imports
}

#[test]
fn no_files_of_a_folder_import_each_other_in_a_circle() {
    let mut imports = sibling_imports();
    assert!(imports.values().flatten().count() > 300);
    // Whatever cannot be peeled off, leaves first, is in a circle or leads to one.
    while let Some(leaf) =
        imports.iter().find(|(_, used)| !used.iter().any(|used| imports.contains_key(used)))
    {
        imports.remove(&leaf.0.clone());
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
