//! Why a problem cannot be exported, or its package lacks something.

crate::base::locale::words! {
    too_few_tests(problem) => "{problem} has no tests beyond its samples that a judge could use", "{problem} 문제에는 예제 말고는 채점에 쓸 테스트가 없습니다";
    see_list() => "`monun list NUMBER` says what a problem can be judged with", "문제를 무엇으로 채점할 수 있는지는 `monun list 번호`로 볼 수 있습니다";
    odd_checker(file) => "the checker {file} is not in C, C++ or Python, so a package cannot build it", "체커({file})가 C, C++, Python이 아니라서 패키지에 넣을 수 없습니다";
    port_it() => "name one that is, with --checker FILE", "--checker 파일로 그 언어의 체커를 지정하세요";
    own_rule(test) => "{test} is compared in a way of its own", "{test}: 출력을 비교하는 방식이 다른 테스트와 다릅니다";
    left_out(count, why) => "tests were left out of the package ({count}). The first: {why}", "테스트 {count}개는 패키지에서 뺐습니다. 첫 번째 이유: {why}";
    not_full_size(why) => "the tests may not reach the problem's bounds: {why}", "테스트가 문제의 최대 크기에 못 미칠 수 있습니다. {why}";
}
