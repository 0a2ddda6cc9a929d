//! What `monun run` says.

crate::base::locale::words! {
    solution_help() => "The source file to run", "실행할 소스 파일";
    file_help() => "The input, or - to type it [default: what is piped in, or else the first sample]",
        "입력 파일. 직접 입력하려면 -를 씁니다 [기본값: 파이프로 받은 내용, 없으면 첫 번째 예제]";
    sample_help() => "Run the problem's Nth sample, or all of them", "문제의 N번째 예제로, all이면 모든 예제로 실행합니다";
    bad_sample() => "give a whole number, or all", "정수나 all을 쓰세요";
    all_right(count) => "All {count} samples are right.", "예제 {count}개를 모두 맞혔습니다.";
    some_right(right, count, failed) => "{right} of {count} samples are right. Failed: {failed}.", "예제 {count}개 중 {right}개를 맞혔습니다. 틀린 예제: {failed}";
    output() => "Output", "출력";
    no_output() => "No output", "출력 없음";
    standard_error() => "Standard error", "표준 오류";
    no_files(name) => "the source names {name}, but a run has no files: as on a judge, its input is standard input",
        "소스에 {name} 파일이 적혀 있지만, 실행 중에는 이 파일이 없습니다. 채점기와 마찬가지로 입력은 표준 입력으로 들어옵니다";
    not_compared(why) => "the output was not compared with an answer: {why}", "정답과 비교하지 않았습니다. {why}";
}
