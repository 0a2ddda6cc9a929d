//! What `monun check` says.

crate::locale::words! {
    solutions_help() => "The source files to judge", "채점할 소스 파일";
    input_help() => "Run your own input in place of the tests; it may be given more than once",
        "기본 테스트 대신 내 입력으로 실행합니다 (여러 번 쓸 수 있습니다)";
    seconds_help() => "After the tests, keep trying fresh inputs for N seconds",
        "테스트를 모두 통과하면 N초 동안 새 입력으로 반례를 더 찾습니다";
    report_help() => "Also write the result as a web page, with the failing input animated",
        "결과와 반례 애니메이션을 웹 페이지로도 저장합니다";
    json_help() => "Print one line of JSON for each solution", "풀이마다 JSON 한 줄을 출력합니다";

    nothing_fresh() => "this problem has no generator, so --seconds has no fresh inputs to try",
        "이 문제에는 생성기가 없어서 --seconds로 시도할 새 입력이 없습니다";

    not_a_page() => "the report is a web page, so end its name with .html", "결과는 웹 페이지로 저장되니 이름을 .html로 끝내세요";
}
