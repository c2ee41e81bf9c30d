//! The ways to send a link.

use super::Text;
use crate::i18n::Template;

pub struct SharingTexts {
    pub qr_code: Text,
    pub pitcher: Template<1>,
    pub name_in_links: Text,
    pub ways_to_share: Text,
    pub picture: Text,
    pub send_picture: Text,
    pub show_qr: Text,
    pub send_to: Text,
    pub copy: Text,
    pub take_a_screenshot: Text,
    pub no_circle: Text,
    pub opener_joins: Text,
    pub key: Template<2>,
}

pub const EN: SharingTexts = SharingTexts {
    qr_code: "QR code of the link",
    pitcher: Template::new("Pitcher {0}"),
    name_in_links: "Your name",
    ways_to_share: "Picture, QR code and copy",
    picture: "Picture",
    send_picture: "Send picture",
    show_qr: "QR code",
    send_to: "Send to",
    copy: "Copy",
    take_a_screenshot: "Take a screenshot to send it.",
    no_circle: "No circle",
    opener_joins: "Whoever opens the link joins this circle.",
    key: Template::new("{0} right place · {1} wrong place"),
};

pub const KO: SharingTexts = SharingTexts {
    qr_code: "링크의 QR 코드",
    pitcher: Template::new("{0}번 투수"),
    name_in_links: "친구에게 보일 이름",
    ways_to_share: "그림, QR 코드, 복사",
    picture: "그림",
    send_picture: "그림 보내기",
    show_qr: "QR 코드",
    send_to: "보낼 모임",
    copy: "복사",
    take_a_screenshot: "화면을 캡처해서 보내세요.",
    no_circle: "모임 없이",
    opener_joins: "링크를 연 사람은 이 모임에 들어와요.",
    key: Template::new("{0} 자리까지 맞음 · {1} 숫자만 맞음"),
};

pub const JA: SharingTexts = SharingTexts {
    qr_code: "リンクのQRコード",
    pitcher: Template::new("背番号{0}"),
    name_in_links: "友だちに表示する名前",
    ways_to_share: "画像、QRコード、コピー",
    picture: "画像",
    send_picture: "画像を送る",
    show_qr: "QRコード",
    send_to: "送り先",
    copy: "コピー",
    take_a_screenshot: "スクリーンショットを撮って送ってください。",
    no_circle: "サークルなし",
    opener_joins: "リンクを開いた人は、このサークルに入ります。",
    key: Template::new("{0} 位置も一致・{1} 数字だけ一致"),
};

pub const ZH: SharingTexts = SharingTexts {
    qr_code: "連結的 QR 碼",
    pitcher: Template::new("{0}號投手"),
    name_in_links: "朋友看到的名字",
    ways_to_share: "圖片、QR 碼、複製",
    picture: "圖片",
    send_picture: "分享圖片",
    show_qr: "QR 碼",
    send_to: "傳到",
    copy: "複製",
    take_a_screenshot: "請截圖後傳送。",
    no_circle: "不加好友圈",
    opener_joins: "打開連結的人會加入這個好友圈。",
    key: Template::new("{0} 位置也對・{1} 只有數字對"),
};
