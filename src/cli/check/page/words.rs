//! What the page of `check --report` adds to the words of the terminal's report.

crate::locale::words! {
    title(problem) => "monun check · {problem}", "monun 채점 결과 · {problem}";
    not_a_page() => "the report is a web page, so end its name with .html", "결과는 웹 페이지로 저장되니 이름을 .html로 끝내세요";
    compiler() => "the compiler's words", "컴파일러 메시지";
    counterexample() => "The input that fails", "반례";
    cut_short(name) => "{name} (cut short)", "{name} (앞부분만)";
    where_they_part() => "Where it goes wrong", "어디서 어긋날까요";
    a_model() => "On the right is a model of the mistake that behaves as your program does on this input. It is not a trace of your code.",
        "오른쪽은 이 입력에서 내 프로그램과 똑같이 동작하는 실수 모형입니다. 코드를 실제로 추적한 것은 아닙니다.";
    by_the_rules() => "What the rules do with this input", "이 입력을 규칙대로 끝까지 진행하면";
}
