//! What stands around an archive's statement.

use crate::base::locale::words;
use crate::base::typeset::printable;

words! {
    picture_at(address) => "[picture: {address}]", "[그림: {address}]";
    picture_in_file() => "[a picture, which only the README shows]", "[그림: README에서만 볼 수 있습니다]";
    description() => "Statement", "문제";
    input() => "Input", "입력";
    output() => "Output", "출력";
    bounds() => "Bounds", "제한";
}

/// The usual ones are in the reader's language.
pub fn heading(text: &str) -> String {
    let known = match text {
        "문제 설명" => description(),
        "입력" => input(),
        "출력" => output(),
        "제한" => bounds(),
        _ => return printable(text),
    };
    known.local().to_owned()
}

pub fn picture(address: Option<&str>) -> String {
    printable(address.map_or_else(picture_in_file, picture_at).local())
}
