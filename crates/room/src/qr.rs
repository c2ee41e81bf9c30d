use qrcodegen::{QrCode, QrCodeEcc};

use crate::protocol::Qr;

const QUIET_ZONE: i32 = 4;

impl Qr {
    /// `None` if the text is too long for a QR code.
    pub fn of(text: &str) -> Option<Self> {
        // A screen has no smudges to correct, and fewer modules scan from further away.
        let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
        Some(Self { size: (code.size() + 2 * QUIET_ZONE) as u32, path })
    }
}
