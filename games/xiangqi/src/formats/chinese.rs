//! The text of XQF and of old libraries, which is in the code page of the Windows that wrote it.

use encoding_rs::{BIG5, GB18030};

/// GBK, unless there is evidence of Big5 or of UTF-8. A file may have no more text than one name.
pub fn decode(bytes: &[u8]) -> String {
    // Two bytes of GBK are often a letter of UTF-8 by chance, but a whole text hardly ever reads as Chinese.
    let is_chinese = |text: &&str| {
        let count = |width| text.chars().filter(|character| character.len_utf8() == width).count();
        count(3) > count(2) + 1
    };
    if let Some(text) = str::from_utf8(bytes).ok().filter(is_chinese) {
        return text.to_owned();
    }
    let big5 = BIG5.decode_without_bom_handling(bytes).0;
    if qiyuan_records::decode(bytes) == big5 { big5 } else { GB18030.decode_without_bom_handling(bytes).0 }.into_owned()
}
