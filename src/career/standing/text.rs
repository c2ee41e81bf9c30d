//! Deflates text as the sequel to a sample of such text, so that its keys and usual values cost almost nothing.

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::decompress_to_vec_with_limit;

/// It is part of the format: a link that was written after one sample cannot be read after another.
const SAMPLE: &[u8] = include_bytes!("sample.txt");
const MOST_BYTES: usize = 200_000;

pub fn pack(text: &str) -> Vec<u8> {
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(10, 0, 0));
    let mut packed = Vec::new();
    compress_to_output(&mut compressor, SAMPLE, TDEFLFlush::Sync, |_| true);
    compress_to_output(&mut compressor, text.as_bytes(), TDEFLFlush::Finish, |bytes| {
        packed.extend_from_slice(bytes);
        true
    });
    packed
}

pub fn unpack(packed: &[u8]) -> Option<String> {
    // The sample goes before it as a stored block (RFC 1951, section 3.2.4).
    let length = SAMPLE.len() as u16;
    let stream = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), SAMPLE, packed].concat();
    let text = decompress_to_vec_with_limit(&stream, MOST_BYTES).ok()?;
    String::from_utf8(text.get(SAMPLE.len()..)?.to_vec()).ok()
}
