//! The ways to send a link.

use super::{Template, Text};

pub struct SharingTexts {
    pub qr_code: Text,
    pub copy_for_browser: Text,
    pub open_browser: Text,
    pub batter: Template<1>,
    pub name_in_links: Text,
    pub ways_to_share: Text,
    pub picture: Text,
    pub send_picture: Text,
    pub show_qr: Text,
    pub send_to: Text,
}

pub const EN: SharingTexts = SharingTexts {
    qr_code: "QR code of the link",
    copy_for_browser: "Copy the link for my browser",
    open_browser: "Open in my browser",
    batter: Template::new("Batter {0}"),
    name_in_links: "The name that friends see",
    ways_to_share: "Picture and QR code",
    picture: "Picture",
    send_picture: "Share the picture",
    show_qr: "QR code",
    send_to: "Send to",
};

pub const KO: SharingTexts = SharingTexts {
    qr_code: "링크의 QR 코드",
    copy_for_browser: "링크를 복사해 브라우저에서 열기",
    open_browser: "다른 브라우저로 열기",
    batter: Template::new("{0}번 타자"),
    name_in_links: "친구에게 보일 이름",
    ways_to_share: "그림과 QR 코드",
    picture: "그림",
    send_picture: "그림 보내기",
    show_qr: "QR 코드",
    send_to: "보낼 모임",
};
