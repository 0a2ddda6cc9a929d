//! What `monun trace` says.

crate::base::locale::words! {
    solution_help() => "The source file to trace, in Python, C, C++ or Java", "추적할 소스 파일 (Python, C, C++, Java)";
    file_help() => "The input, or - to type it [default: what is piped in, the saved counterexample, or the first sample]",
        "입력 파일. 직접 입력하려면 -를 씁니다 [기본값: 파이프로 받은 내용, 저장된 반례, 첫 번째 예제 순]";
    output_help() => "Write a page that draws each step", "단계마다 그림으로 보여 주는 페이지를 저장합니다";
    json_help() => "Print the steps as JSON", "각 단계를 JSON으로 출력합니다";
    beside_help() => "Run another program too, and show where the two first part", "다른 프로그램도 함께 실행하고, 처음 갈라지는 곳을 보여 줍니다";
    not_a_page(file) => "{file} is not the name of a page", "{file}: 페이지의 이름이 아닙니다";
    name_a_page() => "end it with .html", "이름을 .html로 끝내세요";
}
