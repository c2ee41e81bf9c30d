//! Minifies scripts and styles with esbuild. Trunk's own minifier cannot read today's JavaScript.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{Result, files_under};

/// Minifies every script under `folder`, in place.
pub fn scripts(folder: &Path) -> Result<()> {
    for path in files_under(folder)?.iter().filter(|path| path.ends_with(".js")).map(|path| folder.join(path))
    {
        fs::write(&path, esbuild(&fs::read_to_string(&path)?, "js")?)?;
    }
    Ok(())
}

/// The page with no comments or indents, and with its inline scripts and styles minified.
pub fn page(page: &str) -> Result<String> {
    let page = replace_each(page, ["<script>", "</script>"], |script| {
        Ok(format!("<script>{}</script>", esbuild(script, "js")?))
    })?;
    let page = replace_each(&page, ["<style>", "</style>"], |style| {
        Ok(format!("<style>{}</style>", esbuild(style, "css")?))
    })?;
    let page = replace_each(&page, ["<!--", "-->"], |_| Ok(String::new()))?;
    let lines: Vec<&str> = page.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    // One sheet is read sooner than many.
    Ok(lines.join("\n").replace("</style>\n<style>", ""))
}

/// Replaces each stretch from `open` to `close` by what `replacement` makes of its inside.
fn replace_each(
    text: &str,
    [open, close]: [&str; 2],
    replacement: impl Fn(&str) -> Result<String>,
) -> Result<String> {
    let mut pieces = text.split(open);
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (inside, rest) = piece.split_once(close).ok_or(format!("{open} is never closed"))?;
        replaced.extend([&replacement(inside)?, rest]);
    }
    Ok(replaced)
}

fn esbuild(source: &str, loader: &str) -> Result<String> {
    let mut child = Command::new("esbuild")
        .args(["--minify", "--charset=utf8", "--log-level=error", &format!("--loader={loader}")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| format!("esbuild: {error}"))?;
    child.stdin.take().ok_or("esbuild takes no input")?.write_all(source.as_bytes())?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(format!("esbuild: {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim_end().into())
}
