//! The boundaries that `docs/architecture.md` draws.

use std::{fs, path::Path};

/// The lines of code under a folder of `src`, each with its file.
fn code_in(folder: &Path) -> Vec<String> {
    let lines = |path: &Path| match fs::read_to_string(path) {
        _ if path.is_dir() => {
            if path.ends_with("v1") {
                Vec::new()
            } else {
                code_in(path)
            }
        }
        text => {
            let text = text.unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            code.map(|line| format!("{}: {line}", path.display())).collect()
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| lines(&entry.unwrap().path())).collect()
}

fn assert_never_names(folders: &[&str], names: &[&str]) {
    for folder in folders {
        let code = code_in(&Path::new("src").join(folder));
        let is_named = |line: &&String| {
            // A format is a matter of the rules, though one shares its name with a mode.
            let line = line.replace("Format::Solo", "");
            line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| names.contains(&word))
        };
        assert!(code.len() > 100);
        assert_eq!(code.iter().filter(is_named).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn the_reducer_the_store_and_the_screens_name_no_mode() {
    let list =
        include_str!("../src/modes/mod.rs").split_once("modes![").unwrap().1.split_once(']').unwrap().0;
    let modes: Vec<&str> = list.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
    assert!(modes.contains(&"Referee"));
    assert_never_names(&["reducer", "store", "screens", "components", "view", "world", "platform"], &modes);
}

#[test]
fn screens_cannot_reach_the_model_or_a_game() {
    assert_never_names(&["screens", "components"], &["Model", "World", "Store", "Game", "modes", "reducer"]);
}
