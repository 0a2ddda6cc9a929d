//! What a report says of the evidence.

crate::base::locale::words! {
    smallest() => "The smallest input that fails:", "실패하는 가장 작은 입력:";
    smallest_so_far() => "The smallest failing input so far:", "지금까지 찾은 가장 작은 실패 입력:";
    too_slow_on() => "An input that it is too slow on:", "시간 안에 끝나지 않는 입력:";
    never_ends_on() => "An input on which it never ends:", "프로그램이 끝나지 않는 입력:";
    one_run() => "One run:", "한 번은 이렇게 실행되었습니다:";
    another_run(verdict) => "Another run on the same input ({verdict}):", "같은 입력으로 다시 실행한 결과({verdict}):";
    original() => "The input that it was shrunk from:", "줄이기 전의 입력:";
    run_again() => "The input is saved. To run it again:", "이 입력을 파일로 저장했습니다. 다시 실행하려면:";
    watch_it() => "To watch your program run on it:", "이 입력에서 프로그램이 실행되는 과정을 보려면:";
    run_original() => "To run the original again:", "줄이기 전의 입력으로 다시 실행하려면:";
    failing_input() => "The input that fails:", "통과하지 못한 입력:";

    named(id, behaviour, rule) =>
        "Your program behaves as if {behaviour} ({id}). But {rule}",
        "이 프로그램은 {behaviour} 것처럼 동작합니다({id}). 하지만 {rule}";
    maybe(id, behaviour, rule) =>
        "One cause may be {id}, where a program behaves as if {behaviour}. In truth, {rule}",
        "{behaviour} 것처럼 처리하는 실수({id})일 수 있습니다. 실제로는 {rule}";
    with_hint(said, hint) => "{said}\nHint: {hint}", "{said}\n힌트: {hint}";
    with_example(said, input) => "{said} It shows more plainly on another input that your program fails:\n{input}",
        "{said} 이 실수는 프로그램이 틀리는 다음 입력에서 더 잘 드러납니다:\n{input}";
    two_mistakes(inputs) =>
        "No one mistake explains your program, but two together give its output on all {inputs} inputs that were tried.",
        "실수 하나로는 설명되지 않지만, 다음 두 가지를 함께 했다고 보면 시도한 입력 {inputs}개의 출력이 모두 설명됩니다.";
    near() => "No known mistake fits exactly, but one comes close.", "알려진 실수 중 꼭 들어맞는 것은 없지만 비슷한 것이 있습니다.";
    no_fit() => "No known mistake fits.", "알려진 실수 중에는 해당하는 것이 없습니다.";

    unsteady() =>
        "Your program's output changes from run to run on the same input. Look for a variable or an array that is read before it is set, an index out of bounds, the order of a hash set, or the use of chance or the clock.",
        "같은 입력인데도 실행할 때마다 결과가 달라집니다. 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, 해시 집합의 순서, 난수나 시각에 기대는 곳이 없는지 살펴보세요.";

    grows(dimension, factor) =>
        "Its time grows with {dimension}: about {factor} times as long for each doubling.",
        "{dimension} 값이 두 배가 될 때마다 실행 시간이 약 {factor}배로 늘어납니다.";
    soars(dimension) =>
        "Its time soars with {dimension}: a small rise multiplies it, as when every subset or order is tried, or the same call is worked out again and again.",
        "{dimension} 값이 조금만 커져도 실행 시간이 몇 배로 늘어납니다. 모든 부분집합이나 순서를 시도하거나, 같은 호출을 거듭 계산할 때 이렇게 됩니다.";
    no_growth() =>
        "It does end on smaller inputs, but its time on them was too uneven to tell how it grows.",
        "더 작은 입력에서는 끝나지만, 걸린 시간이 고르지 않아 어떻게 늘어나는지는 알 수 없었습니다.";
    fair_is_flat() => "A solution's time need not grow with it at all.", "이 값과 상관없는 시간 안에 풀 수 있습니다.";
    fair_factor(factor) => "A solution needs no more than {factor} times as long.", "{factor}배 이내로 늘어나게 풀 수 있습니다.";
    seconds(seconds) => "{seconds} s", "{seconds}초";
    over_the_limit() => "over the limit", "시간 초과";
    costly_steps() =>
        "That is no faster than a solution's time has to grow, so look at the cost of each step: how it reads and prints, and what its innermost loop does.",
        "늘어나는 정도는 무난합니다. 입출력 방법이나 가장 안쪽 반복문처럼 한 단계에 드는 비용을 살펴보세요.";

    unvalidated() =>
        "This shrunk input is unvalidated: the problem has no validator, so it may break the problem's rules. The original is kept too.",
        "줄인 입력은 검증되지 않았습니다. 이 문제에는 검증기가 없어서 입력 조건에 어긋날 수도 있으므로, 줄이기 전의 입력도 함께 남깁니다.";
    out_of_time(seconds) =>
        "A step of the search ran out of time, so there may be more to find. Each step gets a share of {seconds} s.",
        "한 단계에서 시간이 모자라 여기까지만 찾았습니다. 전체 {seconds}초를 단계마다 나누어 씁니다.";
    more_time() => " --shrink-seconds gives it longer.", " --shrink-seconds로 시간을 늘릴 수 있습니다.";
    interrupted() => "The search was interrupted, so there may be more to find.", "중단되어 여기까지만 찾았습니다.";
}
