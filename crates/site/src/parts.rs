//! Cuts the app into the parts that `src/platform/parts.rs` marks.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{fs, thread};

use number_baseball::app::ROUTES;
use wasm_split_cli_support::{Options, transform};

use crate::Result;
use crate::hashes::integrities;

/// The name of the first part's script. Its wasm is `app_bg.wasm`.
pub const APP: &str = "app";
/// The script that the splitter writes, which fetches and links the other parts.
/// Its usual name begins with an underscore, and some hosts drop such files.
pub const LOADER: &str = "loader.js";

const WASM_OPT: [&str; 10] = [
    "-Oz",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--low-memory-unused",
    "--one-caller-inline-max-function-size=20",
    "--strip-debug",
    "--strip-producers",
    "--quiet",
];

/// Writes the parts of `program` into `folder`, and returns the list of them that `assets/load.js` reads.
pub fn write(program: &Path, folder: &Path) -> Result<String> {
    let (program, unbound) = (fs::read(program)?, folder.join("unbound.wasm"));
    let (script, loader) = (format!("./{APP}.js"), format!("./{LOADER}"));
    let mut options = Options::new(&program);
    options.output_dir = folder;
    options.main_out_path = &unbound;
    options.main_module = &script;
    options.link_name = &loader;
    let split = transform(options)?;

    thread::scope(|scope| {
        let others = scope.spawn(|| split.split_modules.iter().try_for_each(|part| optimise(part)));
        bind(&unbound, folder)?;
        optimise(&folder.join(format!("{APP}_bg.wasm")))?;
        others.join().map_err(|_| "a part could not be optimised")?
    })?;

    // So that each part is checked against its hash, and can be on its way before the app asks for it.
    let loader = fs::read_to_string(folder.join(LOADER))?;
    fs::write(folder.join(LOADER), format!("const fetch = self.fetchPart;\n{loader}"))?;

    let files_of = |stems: &Vec<String>| stems.iter().map(|stem| format!("{stem}.wasm")).collect();
    let parts: BTreeMap<_, Vec<_>> =
        split.prefetch_map.iter().map(|(part, stems)| (part, files_of(stems))).collect();
    let mut hashes = integrities(folder)?;
    hashes.retain(|file, _| parts.values().flatten().any(|listed| listed == file));
    Ok(serde_json::json!({ "parts": parts, "hashes": hashes, "routes": routes() }).to_string())
}

/// The later part that each route needs, by its first word.
fn routes() -> BTreeMap<&'static str, String> {
    ROUTES.iter().filter_map(|&(word, part)| Some((word, format!("{:?}", part?).to_lowercase()))).collect()
}

fn bind(unbound: &Path, folder: &Path) -> Result<()> {
    // The other parts link against the exports and the names that wasm-bindgen would otherwise drop.
    let flags = ["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle", "--out-name", APP];
    run(Command::new("wasm-bindgen").args(flags).arg("--out-dir").arg(folder).arg(unbound))?;
    Ok(fs::remove_file(unbound)?)
}

fn optimise(module: &Path) -> Result<()> {
    run(Command::new("wasm-opt").args(WASM_OPT).arg(module).arg("-o").arg(module))
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    // Even when it succeeds, wasm-opt warns of each section of names that it does not know.
    if output.status.success() {
        Ok(())
    } else {
        Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into())
    }
}
