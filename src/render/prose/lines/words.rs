//! What a report says of the lines. Each sentence says how sure it is.

crate::locale::words! {
    crash(line) =>
        "The error arises on line {line}. That is where it fails; the mistake may be in what leads up to it.",
        "{line}행에서 오류가 납니다. 실패하는 곳은 여기지만, 실수는 그 앞에 있을 수도 있습니다.";

    out_of_time(seconds) =>
        "The search for the line ran out of time. It had {seconds} s.",
        "살펴볼 줄을 찾기에는 주어진 {seconds}초가 모자랐습니다.";
    more_time() => " --lines-seconds gives it longer.", " --lines-seconds로 시간을 늘릴 수 있습니다.";
    interrupted() => "The search for the line was interrupted.", "살펴볼 줄을 찾다가 중단되었습니다.";
}
