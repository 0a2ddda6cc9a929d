//! How a run ended.

mod exception;
mod signal;

use serde::{Deserialize, Serialize};
use signal_hook::consts::SIGSEGV;

use crate::base::locale::{Text, words};

/// The most that a program may print, or write to one file, in MB. The longest right answer in
/// testcase-ac, that of problem 1616, has 78,888,890 bytes.
pub(super) const OUTPUT_MB: u64 = 80;

/// How a run ended. A broken limit hides the crash that it may have caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By itself, with this exit code.
    Exit(i32),
    /// By this signal.
    Signal(i32),
    /// On Windows, by an exception with this status.
    Exception(u32),
    /// It used too much CPU time.
    TimeLimit,
    /// It was asleep or waiting when the clock reached twice the time limit plus 1 s.
    Deadline,
    MemoryLimit,
    OutputLimit,
    /// It asked the shell for `pause`, for which the original judge stops a program.
    Paused,
}

impl Ending {
    pub fn is_success(self) -> bool {
        self == Self::Exit(0)
    }

    /// Whether it touched memory that was not its own, as it does when its stack is full.
    pub fn is_bad_address(self) -> bool {
        use exception::{ACCESS_VIOLATION, STACK_OVERFLOW};
        matches!(self, Self::Signal(SIGSEGV) | Self::Exception(ACCESS_VIOLATION | STACK_OVERFLOW))
    }

    /// Whether a failed check ended it without printing a report, as MinGW's checks do.
    pub fn is_trap(self) -> bool {
        self == Self::Exception(exception::ILLEGAL_INSTRUCTION)
    }

    /// Whether it exited or crashed by itself, and was not stopped at a limit.
    pub fn is_its_own(self) -> bool {
        matches!(self, Self::Exit(_) | Self::Signal(_) | Self::Exception(_) | Self::Paused)
    }

    /// What happened, in plain words.
    pub fn describe(self) -> Text {
        match self {
            Self::Exit(code) => exited(code),
            Self::Signal(number) => signal::describe(number),
            Self::Exception(status) => exception::describe(status),
            Self::TimeLimit => out_of_time(),
            Self::Deadline => past_deadline(),
            Self::MemoryLimit => out_of_memory(),
            Self::OutputLimit => flooded(OUTPUT_MB),
            Self::Paused => paused(),
        }
    }
}

words! {
    exited(code) => "it ended with exit code {code}", "종료 코드가 {code}입니다";
    out_of_time() => "it ran past the time limit", "시간 제한을 넘겼습니다";
    past_deadline() => "it was asleep or waiting for something, and never finished",
        "잠들어 있거나 무언가를 기다리느라 끝나지 않았습니다";
    out_of_memory() => "it needed more memory than the limit", "메모리 제한을 넘겼습니다";
    flooded(most) => "it wrote more than {most} MB", "{most} MB가 넘게 출력했습니다";
    paused() => "it calls system(\"pause\"), which is a runtime error on the judge; delete that call",
        "system(\"pause\")를 호출하는데, 채점 서버에서는 런타임 에러가 됩니다. 이 호출을 지우세요";
    illegal_instruction(code) => "illegal instruction ({code}): most likely a function that ends without returning its value",
        "잘못된 명령({code}): 대개 값을 반환해야 하는 함수가 return 없이 끝난 경우입니다";
}
