//! The names of the numbers that time can grow with.

crate::locale::words! {
    side() => "the side of the grid", "격자 한 변의 길이";
    seconds() => "the seconds N", "시간 N";
    sea() => "the side of the sea N", "바다의 크기 N";
    net() => "the length of the net l", "그물의 길이 l";
    fish() => "the number of fish M", "물고기의 수 M";
}
