//! Brotli and gzip copies of the site's files, for hosts that serve those in place of compressing.

use std::fs;
use std::io::Write;
use std::path::Path;

use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Result, files_under};

pub fn write(site: &Path) -> Result<()> {
    // A copy of the broker list would hide an edit of it, and pictures are compressed already.
    let is_worth_it = |path: &String| path != "relay.json" && !path.ends_with(".png");
    for path in files_under(site)?.into_iter().filter(is_worth_it) {
        let bytes = fs::read(site.join(&path))?;

        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        fs::write(site.join(format!("{path}.gz")), gzip.finish()?)?;

        let mut brotli = Vec::new();
        brotli::BrotliCompress(&mut bytes.as_slice(), &mut brotli, &BrotliEncoderParams::default())?;
        fs::write(site.join(format!("{path}.br")), brotli)?;
    }
    Ok(())
}
