//! Why a reference's answer is not trusted.

crate::base::locale::words! {
    skips_an_empty_line(tool) => "{tool} passes over an empty line, and so misreads what follows",
        "{tool}에서 빈 줄을 건너뛰어 그 뒤의 입력을 잘못 읽습니다";
    fails_a_read(tool) => "{tool} fails to read part of the input", "{tool}에서 입력의 일부를 읽지 못합니다";
    leaves_input_unread(tool) => "{tool} leaves part of the input unread", "{tool}에서 입력을 끝까지 읽지 않습니다";
    overruns_an_array(tool) => "{tool} answers otherwise once its arrays are a little longer",
        "{tool}의 배열을 조금 늘리면 답이 달라집니다";
    overflows(tool) => "{tool} overflows an integer", "{tool}에서 정수 오버플로가 납니다";
    rounds_a_tie(tool) => "{tool} rounds a value that lies halfway, where right programs differ",
        "{tool}에서 반올림 경계에 놓인 값을 출력하는데, 이런 값은 맞는 풀이끼리도 결과가 다릅니다";
    loses_a_digit(tool) => "{tool} prints a last decimal that depends on a floating-point error",
        "{tool}에서 출력하는 마지막 소수 자리가 부동소수점 오차에 따라 달라집니다";
    garbles(tool, word) => "{tool} prints `{word}` for this input or another, which no problem can mean",
        "{tool}에서 이 입력이나 다른 입력에 `{word}`처럼 답이 될 수 없는 값을 출력합니다";
    disagree(one, other) => "{one} and {other} disagree", "{one}의 답과 {other}의 답이 서로 다릅니다";
    short_of_a_fixed_size() => "the statement says that its short examples are not judged, and this input is short too",
        "문제에 짧은 예제는 채점하지 않는다고 되어 있는데, 이 입력도 짧습니다";
}
