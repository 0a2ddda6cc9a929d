//! What stands in for clap's own words.

use crate::locale::{Text, words};

pub static USAGE: Text = Text::fixed("Usage", "사용법");
pub static COMMANDS: Text = Text::fixed("Commands", "명령");
pub static ARGUMENTS: Text = Text::fixed("Arguments", "인자");
pub static OPTIONS: Text = Text::fixed("Options", "옵션");

words! {
    help() => "Print help", "도움말을 출력합니다";
    version() => "Print version", "버전을 출력합니다";
    unknown_locale() => "use en or ko", "en 또는 ko를 쓰세요";
    missing(arguments) => "these arguments are missing: {arguments}", "필요한 인자가 빠졌습니다: {arguments}";
    unknown(word) => "`{word}` is not expected here", "`{word}`: 여기에 쓸 수 없는 명령이나 인자입니다";
    conflict(one, other) => "`{one}` cannot go with `{other}`", "함께 쓸 수 없는 옵션입니다: `{one}`, `{other}`";
    no_value(argument) => "`{argument}` needs a value", "`{argument}`에 값이 필요합니다";
    bad_value(argument, value, why) => "`{argument}` cannot be `{value}` ({why})", "`{argument}`에 쓸 수 없는 값입니다: `{value}` ({why})";
    similar(word) => "did you mean `{word}`?", "혹시 `{word}` 아닌가요?";
    see_help() => "add --help to see the usage", "--help를 붙이면 사용법을 볼 수 있습니다";
}
