//! Export and import.

use super::{Template, Text};

pub struct BackupTexts {
    pub name: Text,
    pub about: Text,
    pub in_app_records: Template<1>,
    pub records_as_text: Text,
    pub copy_records: Text,
    pub paste_records: Text,
    pub keep_about: Text,
    pub keep: Text,
    pub export: Text,
    pub import: Text,
    pub imported: Template<1>,
    pub set_aside: Text,
    pub import_too_large: Text,
    pub import_not_ours: Text,
    pub import_syntax: Template<1>,
    pub import_entry: Template<3>,
    pub import_no_room: Text,
    pub import_later: Text,
}

pub const EN: BackupTexts = BackupTexts {
    name: "Backup",
    about: "Records live in this browser alone. Export them to keep a copy, or to add them on another device.",
    in_app_records: Template::new(
        "{0}'s own browser keeps separate records. Copy them here, and paste them in your browser.",
    ),
    records_as_text: "As text",
    copy_records: "Copy my records",
    paste_records: "Paste copied records",
    keep_about: "Your browser may clear them when space runs low. It will ask you before it agrees to keep them.",
    keep: "Keep them",
    export: "Export",
    import: "Import",
    imported: Template::new("Imported {0| new game| new games}."),
    set_aside: "Some stored data could not be read. It is set aside, and goes into your export.",
    import_too_large: "That file is over 10 MB. Nothing was changed.",
    import_not_ours: "That is not a Number Baseball export. Nothing was changed.",
    import_syntax: Template::new("That export is damaged or cut off at line {0}. Nothing was changed."),
    import_entry: Template::new(
        "That export is damaged: entry {0} ({1}) has a bad “{2}”. Nothing was changed.",
    ),
    import_no_room: "Storage is blocked or too full for these records. Nothing was changed.",
    import_later: "That export is from a newer version. Nothing was changed.",
};

pub const KO: BackupTexts = BackupTexts {
    name: "백업",
    about: "기록은 이 브라우저에만 있어요. 파일로 내보내면 보관하거나 다른 기기에 합칠 수 있어요.",
    in_app_records: Template::new("{0} 안의 기록은 따로 저장돼요. 여기서 복사해 브라우저에 붙여 넣으세요."),
    records_as_text: "텍스트로 옮기기",
    copy_records: "내 기록 복사하기",
    paste_records: "복사한 기록 붙여 넣기",
    keep_about: "공간이 모자라면 브라우저가 기록을 지울 수 있어요. 누르면 브라우저가 계속 보관할지 물어봐요.",
    keep: "계속 보관",
    export: "내보내기",
    import: "가져오기",
    imported: Template::new("새 기록 {0}판을 가져왔어요."),
    set_aside: "읽을 수 없는 데이터를 따로 보관했어요. 내보내기 파일에 함께 담겨요.",
    import_too_large: "10MB가 넘는 파일이에요. 아무것도 바꾸지 않았어요.",
    import_not_ours: "숫자야구 기록 파일이 아니에요. 아무것도 바꾸지 않았어요.",
    import_syntax: Template::new("파일이 {0}번째 줄에서 손상됐거나 잘렸어요. 아무것도 바꾸지 않았어요."),
    import_entry: Template::new(
        "파일의 {0}번째 항목({1})에서 “{2}” 값이 잘못됐어요. 아무것도 바꾸지 않았어요.",
    ),
    import_no_room: "저장 공간이 막혔거나 모자라서 가져오지 못했어요. 아무것도 바꾸지 않았어요.",
    import_later: "더 새 버전의 파일이에요. 아무것도 바꾸지 않았어요.",
};
