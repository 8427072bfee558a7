//! The layers of `docs/architecture.md`: what may import what.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const LAYERS: [&str; 12] = [
    "rules", "game", "formats", "jobs", "store", "engine", "training", "net", "document", "live",
    "cli", "ui",
];
const WINDOW_LAYERS: [&str; 9] =
    ["text", "look", "system", "games", "board", "shell", "dialogs", "screens", "app"];

type Module = Vec<String>;

/// The paths that each module imports from this crate, from the crate's root.
fn imports(folder: &Path, module: &Module, found: &mut BTreeMap<Module, Vec<Module>>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if stem == "mod" { module.clone() } else { [&module[..], &[stem]].concat() };
        if path.is_dir() {
            imports(&path, &own, found);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let file = syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap();
            let mut paths = Vec::new();
            for item in file.items {
                if let syn::Item::Use(item) = item {
                    flatten(&item.tree, Vec::new(), &mut paths);
                }
            }
            found.insert(
                own.clone(),
                paths.iter().filter_map(|path| absolute(&own, path)).collect(),
            );
        }
    }
}

fn flatten(tree: &syn::UseTree, prefix: Module, paths: &mut Vec<Module>) {
    let with = |name: &syn::Ident| [&prefix[..], &[name.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => flatten(&path.tree, with(&path.ident), paths),
        syn::UseTree::Name(name) if name.ident == "self" => paths.push(prefix),
        syn::UseTree::Name(name) => paths.push(with(&name.ident)),
        syn::UseTree::Rename(name) => paths.push(with(&name.ident)),
        syn::UseTree::Glob(_) => paths.push(prefix),
        syn::UseTree::Group(group) => {
            group.items.iter().for_each(|tree| flatten(tree, prefix.clone(), paths));
        }
    }
}

/// Another crate's path comes out as one inside the module, which leads nowhere.
fn absolute(module: &Module, path: &Module) -> Option<Module> {
    let ups = path.iter().take_while(|name| *name == "super").count();
    Some(match path.first()?.as_str() {
        "crate" => path[1..].to_vec(),
        "self" => [&module[..], &path[1..]].concat(),
        _ => [&module[..module.len() - ups], &path[ups..]].concat(),
    })
}

/// The module that defines what a path names, following re-exports.
fn home(path: &Module, all: &BTreeMap<Module, Vec<Module>>) -> Module {
    let length = (0..=path.len()).rfind(|&length| all.contains_key(&path[..length])).unwrap_or(0);
    let module = path[..length].to_vec();
    let passed_on = |own: &&Module| *own != path && own.last() == path.get(length);
    match all.get(&module).and_then(|own| own.iter().find(passed_on)) {
        Some(source) => home(source, all),
        None => module,
    }
}

fn graph() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut all = BTreeMap::new();
    for layer in LAYERS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
        imports(&folder, &vec![layer.to_owned()], &mut all);
    }
    let used = |own: &Module, paths: &Vec<Module>| {
        paths.iter().map(|path| home(path, &all)).filter(|to| to != own && !to.is_empty()).collect()
    };
    all.iter().map(|(own, paths)| (own.clone(), used(own, paths))).collect()
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let rank = |module: &Module| {
        let place = |layers: &[&str], depth: usize| {
            module.get(depth).and_then(|name| layers.iter().position(|layer| layer == name))
        };
        let inner = place(&WINDOW_LAYERS, 1).unwrap_or(usize::MAX);
        (place(&LAYERS, 0), if module[0] == "ui" { inner } else { 0 })
    };
    let graph = graph();
    assert!(graph.values().flatten().count() > 500, "the imports were not found");
    for (from, used) in &graph {
        for to in used {
            assert!(rank(to) <= rank(from), "{} uses {}", from.join("::"), to.join("::"));
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut graph = graph();
    // What uses nothing that is left, or is used by nothing that is left, is in no circle.
    loop {
        let left = graph.clone();
        graph.retain(|own, used| {
            used.iter().any(|to| left.contains_key(to)) && left.values().any(|by| by.contains(own))
        });
        if graph.len() == left.len() {
            break;
        }
    }
    let circling: Vec<_> = graph.keys().map(|module| module.join("::")).collect();
    assert_eq!(circling, [""; 0]);
}
