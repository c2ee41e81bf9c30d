//! The boundaries that `docs/architecture.md` draws.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

struct File {
    /// From `src`, as folders and a file name with no extension.
    path: Vec<String>,
    /// With no comments.
    code: String,
}

impl File {
    /// The pieces of its names, so that `party`, `PartyView` and `is_party` are all found.
    fn pieces(&self) -> Vec<String> {
        let spaced: String =
            self.code.chars().flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain([c])).collect();
        spaced
            .split(|c: char| !c.is_alphabetic())
            .filter(|piece| !piece.is_empty())
            .map(str::to_lowercase)
            .collect()
    }

    fn names(&self, name: &str) -> bool {
        self.code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name)
    }

    /// The top modules that it reaches through `crate::`.
    fn imports(&self) -> Vec<String> {
        let first_word =
            |text: &str| text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
        let mut imports = Vec::new();
        for rest in self.code.split("crate::").skip(1) {
            let mut depth = 0;
            for (place, sign) in rest.char_indices() {
                depth += i32::from(sign == '{') - i32::from(sign == '}');
                match (depth, sign) {
                    (0, _) => break,
                    (1, '{' | ',') => imports.push(first_word(&rest[place + 1..])),
                    _ => {}
                }
            }
            imports.push(first_word(rest));
        }
        imports.retain(|name: &String| !name.is_empty());
        imports
    }
}

fn files_in(folder: &Path) -> Vec<File> {
    let read = |path: &Path| {
        if path.is_dir() {
            return files_in(path);
        }
        let text = fs::read_to_string(path).unwrap();
        let code =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        let path =
            path.with_extension("").iter().skip(1).map(|name| name.to_string_lossy().into_owned()).collect();
        vec![File { path, code }]
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

fn files_of(layers: &[&str]) -> Vec<File> {
    let mut files = files_in(Path::new("src"));
    files.retain(|file| layers.contains(&file.path[0].as_str()));
    assert!(files.len() > layers.len());
    files
}

/// From the top down.
fn layers() -> Vec<&'static str> {
    include_str!("../../src/lib.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'))
        .collect()
}

#[test]
fn imports_run_only_downwards() {
    let layers = layers();
    let depth = |name: &str| {
        layers.iter().position(|&layer| layer == name).unwrap_or_else(|| panic!("{name} is no layer"))
    };
    let mut count = 0;
    for file in files_of(&layers) {
        for import in file.imports() {
            assert!(depth(&import) >= depth(&file.path[0]), "{:?} imports {import}", file.path);
            count += 1;
        }
        let folders = file.path.len() - usize::from(file.path.ends_with(&["mod".into()]));
        let to_the_root = "super::".repeat(folders);
        assert!(!file.code.contains(&to_the_root), "{:?} leaves its layer through super", file.path);
    }
    assert!(count > 300, "only {count} imports were read");
}

#[test]
fn no_mode_imports_another_and_no_page_does() {
    for layer in ["modes", "pages"] {
        let files = files_of(&[layer]);
        let siblings: Vec<&String> =
            files.iter().map(|file| &file.path[1]).filter(|name| *name != "common").collect();
        for file in files.iter().filter(|file| file.path[1] != "mod") {
            let imports = file.code.split(';').filter(|statement| statement.contains(&format!("{layer}::")));
            let climbs =
                "super::".repeat(file.path.len() - 1 - usize::from(file.path.ends_with(&["mod".into()])));
            let imports: String =
                imports.chain(file.code.split(';').filter(|statement| statement.contains(&climbs))).collect();
            for sibling in siblings.iter().filter(|&&name| *name != file.path[1]) {
                let is_imported =
                    [" ", "{", "::"].iter().any(|before| imports.contains(&format!("{before}{sibling}::")));
                assert!(!is_imported, "{:?} imports {sibling}", file.path);
            }
        }
    }
}

#[test]
fn the_reducer_and_the_platform_name_no_mode_and_no_feature_of_one() {
    let modes = files_of(&["modes"]).into_iter().map(|file| file.path[1].replace('_', " "));
    let features = ["circle", "feat", "feats", "lesson", "rush"].map(String::from);
    let names: BTreeSet<String> =
        modes.filter(|name| name != "mod" && name != "common").chain(features).collect();
    assert!(["online", "solo", "link duel"].iter().all(|&name| names.contains(name)));
    for mut file in files_of(&["reducer", "platform"]) {
        // The browser has an event of this name.
        file.code = file.code.replace(r#""online""#, "");
        let words = format!(" {} ", file.pieces().join(" "));
        // A room's worker has two kinds of session, and a party is one.
        let is_allowed = |name: &str| name == "party" && file.path[1] == "room";
        let named = names.iter().find(|name| words.contains(&format!(" {name} ")) && !is_allowed(name));
        assert_eq!(named, None, "{:?}", file.path);
    }
}

#[test]
fn a_board_and_its_ending_are_built_in_one_place() {
    for file in files_of(&layers()) {
        let is_their_place =
            file.path[0] == "components" || file.path.starts_with(&["present".into(), "board".into()]);
        for view in [
            " BoardView {",
            " EndingView {",
            "&mut BoardView",
            "&mut EndingView",
            "mut board = present::board",
        ] {
            assert!(is_their_place || !file.code.contains(view), "{:?} has {view}", file.path);
        }
    }
}

#[test]
fn markup_cannot_reach_the_model_or_a_live_secret() {
    let mut files = files_of(&layers());
    files.retain(|file| file.path[0] == "components" || file.path.contains(&"screen".into()));
    for file in files {
        for name in ["Model", "Scene", "BoardScene", "Store", "Game"] {
            assert!(!file.names(name), "{:?} names {name}", file.path);
        }
    }
}
