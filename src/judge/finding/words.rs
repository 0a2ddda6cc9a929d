//! What the search says while it runs.

crate::locale::words! {
    shrinking(bytes) => "shrinking the input ({bytes} bytes)", "입력을 줄이는 중 ({bytes}바이트)";
    probing() => "looking for the mistake", "어떤 실수인지 찾는 중";
    timing() => "timing it at growing sizes", "크기를 키워 가며 시간을 재는 중";
    input_bytes() => "the size of the input in bytes", "입력의 크기(바이트)";
}
