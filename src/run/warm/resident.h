/* Waits before a program's own start-up, and forks for each run. `mod.rs` has the protocol.
   It comes before the source, which may have a `read` or a `pipe` of its own. So it declares no
   such name, and asks the kernel directly. */
#include <sys/syscall.h>

char *monun_getenv(const char *) __asm__("getenv");
long monun_strtol(const char *, char **, int) __asm__("strtol");
int monun_dprintf(int, const char *, ...) __asm__("dprintf");
int monun_fork(void) __asm__("fork");
long monun_ask(long, ...) __asm__("syscall");

/* It returns in each fork, and at once where it is no resident. */
__attribute__((constructor(101))) static void monun_serve(void) {
    const long monun_cpu_timer = 2, monun_cpu_signal = 27; /* ITIMER_PROF and SIGPROF */
    char *monun_pipes = monun_getenv("MONUN_RESIDENT"), monun_line[32] = {0};
    long monun_requests, monun_replies;
    if (!monun_pipes) return;
    monun_requests = monun_strtol(monun_pipes, &monun_pipes, 10);
    monun_replies = monun_strtol(monun_pipes, 0, 10);
    monun_dprintf((int)monun_replies, "ready\n");
    while (monun_ask(SYS_read, monun_requests, monun_line, sizeof monun_line - 1) > 0) {
        /* A `struct itimerval` and a `struct rusage`, as 64-bit Linux has them. */
        long monun_timer[4] = {0}, monun_used[18];
        long monun_limit = monun_strtol(monun_line, 0, 10), monun_child = monun_fork(), monun_micros;
        int monun_status, monun_signal;
        if (monun_child == 0) {
            monun_ask(SYS_close, monun_requests);
            monun_ask(SYS_close, monun_replies);
            monun_timer[2] = monun_limit / 1000;
            monun_timer[3] = monun_limit % 1000 * 1000;
            monun_ask(SYS_setitimer, monun_cpu_timer, monun_timer, 0L);
            return;
        }
        if (monun_ask(SYS_wait4, monun_child, &monun_status, 0L, monun_used) < 0) break;
        monun_signal = monun_status & 127;
        monun_micros = (monun_used[0] + monun_used[2]) * 1000000 + monun_used[1] + monun_used[3];
        if (monun_signal == monun_cpu_signal)
            monun_dprintf((int)monun_replies, "late fit %ld %ld\n", monun_micros, monun_used[4]);
        else
            monun_dprintf((int)monun_replies, "%d fit %ld %ld\n",
                          monun_signal ? -monun_signal : monun_status >> 8, monun_micros, monun_used[4]);
    }
    monun_ask(SYS_exit_group, 0L);
}
