//! What a check is doing, in words.

use crate::base::event::Event;
use crate::base::locale::{Text, words};

pub fn doing(event: Event) -> Text {
    match event {
        Event::Building => building(),
        Event::Running => running(),
        Event::Comparing => comparing(),
        Event::Testing { .. } => testing(),
        Event::Growing { .. } => growing(),
        Event::Searching { passed } => searching(passed),
        Event::Aiming => aiming(),
        Event::Advising => looking_closer(),
        Event::TryingPyPy => trying_pypy(),
        Event::Shrinking { bytes } => shrinking(bytes),
        Event::Probing => probing(),
        Event::Timing => timing(),
        Event::TryingFasterIo => trying_faster_io(),
        Event::Sanitizing => sanitizing(),
        Event::TryingEdits { tried } => trying_edits(tried),
        Event::FindingLines => finding_lines(),
    }
}

words! {
    building() => "building", "빌드 중";
    running() => "running", "실행 중";
    comparing() => "comparing it with the answer", "정답과 비교하는 중";
    testing() => "testing", "채점 중";
    growing() => "making rare and full-size tests (only this once)", "드문 경우와 최대 크기 테스트를 만드는 중 (처음 한 번만)";
    searching(passed) => "searching: {passed} tests passed", "반례 찾는 중: 테스트 {passed}개 통과";
    aiming() => "looking for a weak spot", "약점을 찾는 중";
    looking_closer() => "looking closer", "원인 살펴보는 중";
    trying_pypy() => "trying it under PyPy", "PyPy로 실행해 보는 중";
    shrinking(bytes) => "shrinking the input ({bytes} bytes)", "입력을 줄이는 중 ({bytes}바이트)";
    probing() => "looking for the mistake", "어떤 실수인지 찾는 중";
    timing() => "timing it at growing sizes", "크기를 키워 가며 시간을 재는 중";
    trying_faster_io() => "trying faster input and output", "더 빠른 입출력으로 실행해 보는 중";
    sanitizing() => "looking for hidden faults", "숨은 오류가 없는지 살펴보는 중";
    trying_edits(tried) => "trying small changes, {tried} so far", "조금씩 고쳐 보는 중 ({tried}가지)";
    finding_lines() => "looking for the line", "살펴볼 줄을 찾는 중";
}
