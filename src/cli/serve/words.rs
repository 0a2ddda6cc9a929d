//! What `monun serve` says.

crate::base::locale::words! {
    folder_help() => "The folder of your solutions, whose saves are checked", "풀이가 든 폴더. 이 아래의 파일을 저장하면 채점합니다";
    port_help() => "The port to listen on, or 0 for any [default: a free one that Competitive Companion sends to]",
        "사용할 포트. 0이면 아무 포트나 씁니다 [기본값: Competitive Companion이 쓰는 포트 중 빈 것]";
    no_open_help() => "Print the address, and open no browser", "주소만 출력하고 브라우저는 열지 않습니다";
    serving() => "the page is at that address, which is for you alone. Ctrl-C stops it", "위 주소에서 페이지가 열립니다. 주소를 다른 사람에게 알려 주지 마세요 (종료: Ctrl-C)";
    tell_companion(port) => "for Competitive Companion, add {port} to the custom ports in its options", "Competitive Companion을 쓰려면 확장 프로그램 설정의 Custom ports에 {port}을(를) 추가하세요";
    no_browser() => "no browser could be opened, so open the address yourself", "브라우저를 열지 못했습니다. 주소를 직접 여세요";
}
