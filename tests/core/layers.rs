//! Folders import one way only, and features stand alone. This reads the source's paths.

use std::{fs, iter::Peekable, path::Path};

use proc_macro2::{Delimiter, TokenStream, TokenTree, token_stream::IntoIter};

/// Each may import only those before it.
const TOP: [&str; 10] = [
    "rules",
    "support",
    "solver",
    "generator",
    "record",
    "settings",
    "formats",
    "storage",
    "cli",
    "app",
];
const APP: [&str; 12] = [
    "engine",
    "core",
    "persistence",
    "game",
    "board",
    "widgets",
    "input",
    "coach",
    "features",
    "shell",
    "startup",
    "platform",
];

type Module = Vec<String>;

/// Each file's module, with every path in it that starts at `crate` or `super`, made absolute.
fn imports(folder: &Path, module: &[String], found: &mut Vec<(Module, Module)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = module.to_vec();
        if !["mod", "lib", "main"].contains(&name) {
            module.push(name.into());
        }
        if path.is_dir() {
            imports(&path, &module, found);
        } else {
            let targets = paths_in(&fs::read_to_string(path).unwrap(), &module);
            found.extend(targets.into_iter().map(|target| (module.clone(), target)));
        }
    }
}

fn paths_in(source: &str, module: &[String]) -> Vec<Module> {
    fn walk(tokens: TokenStream, module: &[String], found: &mut Vec<Module>) {
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.peek() {
            match token {
                TokenTree::Ident(word) if word == "crate" || word == "super" => {
                    read_path(&mut tokens, module.to_vec(), found);
                }
                // `pub(super)` and `pub(in crate::app)` import nothing.
                TokenTree::Ident(word) if word == "pub" => {
                    tokens.next();
                    tokens.next_if(|token| matches!(token, TokenTree::Group(_)));
                }
                _ => {
                    if let Some(TokenTree::Group(group)) = tokens.next() {
                        walk(group.stream(), module, found);
                    }
                }
            }
        }
    }
    let mut found = Vec::new();
    walk(source.parse().unwrap(), module, &mut found);
    found
}

/// Reads `a::b` or `a::{b, c::d}` onto the end of `path`.
fn read_path(tokens: &mut Peekable<IntoIter>, mut path: Module, found: &mut Vec<Module>) {
    loop {
        match tokens.next() {
            Some(TokenTree::Ident(word)) if word == "crate" => path.clear(),
            Some(TokenTree::Ident(word)) if word == "super" => _ = path.pop(),
            Some(TokenTree::Ident(word)) => path.push(word.to_string()),
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
                let mut inner = group.stream().into_iter().peekable();
                while inner.peek().is_some() {
                    read_path(&mut inner, path.clone(), found);
                    inner.find(|token| token.to_string() == ",");
                }
                return;
            }
            _ => break,
        }
        let mut colon = || tokens.next_if(|token| token.to_string() == ":").is_some();
        if !(colon() && colon()) {
            break;
        }
    }
    found.push(path);
}

/// Why `from` may not import `to`, if it may not.
fn fault(from: &[String], to: &[String]) -> Option<&'static str> {
    let rank = |order: &[&str], name: &String| order.iter().position(|other| other == name);
    let is_above = |order, a, b| rank(order, a).is_none() || rank(order, a) < rank(order, b);
    let is = |module: &[String], depth: usize, name| module.get(depth).is_some_and(|it| it == name);
    match (from, to) {
        ([a, ..], [b, ..]) if is_above(&TOP, a, b) => {
            Some("it is in a later or an unlisted folder")
        }
        ([app, a, ..], [other, b, ..])
            if app == "app" && other == "app" && is_above(&APP, a, b) =>
        {
            Some("it is in a later or an unlisted layer")
        }
        (_, [_, _, feature, ..]) if is(to, 1, "features") && feature != "plugin" => {
            let is_own = is(from, 1, "features") && from.get(2).is_none_or(|own| own == feature);
            (!is_own).then_some("only a feature itself may use its insides")
        }
        _ => None,
    }
}

#[test]
fn folders_import_one_way_and_nothing_imports_a_feature() {
    let mut found = Vec::new();
    imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    assert!(found.len() > 1000, "only {} paths were read", found.len());
    let faults = found.iter().filter_map(|(from, to)| {
        Some(format!("{} uses {}: {}", from.join("::"), to.join("::"), fault(from, to)?))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_check_sees_an_import_however_it_is_written() {
    for (module, source) in [
        ("solver::clue", "use crate::{rules::Cell, record::{history::Mode}};"),
        ("app::game::moves", "fn f() { super::super::board::Cells::new() }"),
        ("app::features::odds", "use super::hints::ActiveHint;"),
        ("app::shell::menu", "use crate::app::{core::Screen, features::daily as day};"),
        ("misc", "use crate::rules::Cell;"),
    ] {
        let module: Module = module.split("::").map(String::from).collect();
        let faults = paths_in(source, &module).into_iter().filter_map(|to| fault(&module, &to));
        assert_eq!(faults.count(), 1, "{source}");
    }
}
