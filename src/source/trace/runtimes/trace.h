/* The recorder in C and C++. ../mod.rs describes what it writes. 1001 stands for the number of
   variables. It includes only stdio.h, since a solution may use any other name for its own. */
#include <stdio.h>

typedef void (*MonunPrinter)(const void *);
typedef struct {
    long call, site;
} MonunFrame;

/* For each site, a '1' for each variable that it may change; and for each that is a local. */
static const char *monun_changes(long site);
static const char *monun_locals(void);
static void monun_flush(void);

enum { MONUN_TEXT = 16000, MONUN_BLOCKS = 256, MONUN_LETTERS = 400, MONUN_LEVELS = 6 };
/* Work is in rough nanoseconds. A variable that costs more than MONUN_LARGE is seldom looked at. */
static const double MONUN_LARGE = 20000, MONUN_WORK = 2e9;

static FILE *monun_file;
static long monun_head, monun_resume, monun_stop, monun_steps, monun_left_at;
static long monun_depth, monun_calls, monun_is_on;
static double monun_work;
static const MonunFrame *monun_frame_seen;
static char monun_text[MONUN_TEXT + 4000];
static size_t monun_length;
static struct {
    unsigned long long hash;
    long call, is_known, is_large;
} monun_seen[1001];
/* The arrays that a pointer may lead to. Those on the heap have depth 0. */
static struct {
    const void *start;
    size_t bytes;
    long depth;
} monun_blocks[MONUN_BLOCKS];
static size_t monun_next_block;
static long monun_deepest_block;

static void monun_put(const char *text) {
    while (*text && monun_length + 1 < sizeof monun_text) monun_text[monun_length++] = *text++;
}

static void monun_put_text(const char *text, size_t length) {
    size_t at;
    monun_put("\"");
    for (at = 0; at < length && at < MONUN_LETTERS; at++) {
        char letter[2] = {0, 0};
        letter[0] = text[at];
        if (*letter == '"' || *letter == '\\') monun_put("\\");
        monun_put(*letter == '\n' ? "\\n" : *letter ? letter : "\\0");
    }
    monun_put(at < length ? "\342\200\246\"" : "\"");
}

#define MONUN_NUMBER(name, type, format, as) \
    static void name(const void *at) { \
        char digits[48]; \
        __builtin_snprintf(digits, sizeof digits, format, (as) *(const type *)at); \
        monun_put(digits); \
    }
MONUN_NUMBER(monun_byte, signed char, "%ld", long)
MONUN_NUMBER(monun_unsigned_byte, unsigned char, "%ld", long)
MONUN_NUMBER(monun_short, short, "%ld", long)
MONUN_NUMBER(monun_unsigned_short, unsigned short, "%ld", long)
MONUN_NUMBER(monun_int, int, "%ld", long)
MONUN_NUMBER(monun_unsigned, unsigned, "%lu", unsigned long)
MONUN_NUMBER(monun_long, long, "%ld", long)
MONUN_NUMBER(monun_unsigned_long, unsigned long, "%lu", unsigned long)
MONUN_NUMBER(monun_wide, long long, "%lld", long long)
MONUN_NUMBER(monun_unsigned_wide, unsigned long long, "%llu", unsigned long long)
MONUN_NUMBER(monun_float, float, "%.7g", double)
MONUN_NUMBER(monun_double, double, "%.15g", double)
MONUN_NUMBER(monun_long_double, long double, "%.15g", double)

static void monun_bool(const void *at) { monun_put(*(const char *)at ? "true" : "false"); }

static void monun_char(const void *at) {
    char letter = *(const char *)at;
    if ((letter >= ' ' && letter <= '~') || letter == '\n') monun_put_text(&letter, 1);
    else monun_byte(at);
}

static void monun_unknown(const void *at) {
    (void)at;
    monun_put("?");
}

/* Items that are being written, of which equal neighbours become one with a count. */
typedef struct {
    size_t start, end, count, done;
} MonunRun;

static void monun_put_count(size_t count) {
    unsigned long long wide = count;
    monun_put(count == 1 ? "" : "*");
    if (count != 1) monun_unsigned_wide(&wide);
    monun_put(" ");
}

static MonunRun monun_open(const char *bracket) {
    MonunRun run = {0, 0, 0, 0};
    monun_put(bracket);
    run.start = run.end = monun_length;
    return run;
}

/* Takes the item that was just written as the next `count`. */
static void monun_add(MonunRun *run, size_t count) {
    size_t length = monun_length - run->end, before = run->end - run->start;
    char *item = monun_text + run->end;
    monun_work += 100;
    run->done += count;
    if (run->count && length == before && !__builtin_memcmp(item - before, item, length)) {
        run->count += count;
        monun_length = run->end;
        return;
    }
    if (run->count && monun_length + 32 < sizeof monun_text) {
        __builtin_memmove(item + 32, item, length);
        monun_length = run->end;
        monun_put_count(run->count);
        run->start = monun_length;
        __builtin_memmove(monun_text + monun_length, item + 32, length);
        monun_length += length;
    }
    run->end = monun_length;
    run->count = count;
}

static void monun_close(MonunRun *run, size_t count, const char *bracket) {
    if (run->count) monun_put_count(run->count);
    if (run->done < count) {
        monun_put("\342\200\246");
        monun_put_count(count - run->done);
    }
    monun_put(bracket);
}

static size_t monun_block_at(const void *start) {
    size_t block = 0;
    while (block < MONUN_BLOCKS && monun_blocks[block].start != start) block++;
    return block;
}

static void monun_keep(const void *start, size_t bytes, long depth) {
    size_t block = monun_block_at(start);
    if (block == MONUN_BLOCKS) block = monun_next_block++ % MONUN_BLOCKS;
    monun_blocks[block].start = start;
    monun_blocks[block].bytes = bytes;
    monun_blocks[block].depth = depth;
    if (depth > monun_deepest_block) monun_deepest_block = depth;
}

static void monun_forget(const void *start) {
    size_t block = monun_block_at(start);
    if (block < MONUN_BLOCKS) monun_blocks[block].start = 0;
}

static void *monun_kept(void *start, size_t bytes) {
    monun_keep(start, bytes, 0);
    return start;
}

static void *monun_malloc(size_t bytes) { return monun_kept(__builtin_malloc(bytes), bytes); }

static void *monun_calloc(size_t count, size_t each) {
    return monun_kept(__builtin_calloc(count, each), count * each);
}

static void *monun_realloc(void *start, size_t bytes) {
    monun_forget(start);
    return monun_kept(__builtin_realloc(start, bytes), bytes);
}

static void monun_free(void *start) {
    monun_forget(start);
    __builtin_free(start);
}

/* Each of `levels` is an array (A) or a pointer (P), and has its size in bytes in `sizes`. */
static void monun_nested(const char *at, MonunPrinter leaf, const char *levels, const size_t *sizes) {
    size_t count, each;
    MonunRun run;
    if (!*levels) {
        leaf(at);
        return;
    }
    each = sizes[1] ? sizes[1] : 1;
    count = sizes[0] / each;
    if (*levels == 'P') {
        size_t block = monun_block_at(at = *(const char *const *)(const void *)at);
        if (!at || block == MONUN_BLOCKS) {
            monun_unknown(at);
            return;
        }
        count = monun_blocks[block].bytes / each;
    }
    run = monun_open("[");
    while (run.done < count && monun_length < MONUN_TEXT) {
        const char *item = at + run.done * each;
        size_t same = 1, leap;
        for (leap = 4096; leap; leap /= 16)
            while (run.done + same + leap <= count &&
                   !__builtin_memcmp(item + (same - 1) * each, item + same * each, leap * each))
                same += leap;
        monun_work += (double)(same * each) / 8;
        monun_nested(item, leaf, levels + 1, sizes + 1);
        monun_add(&run, same);
    }
    monun_close(&run, count, "]");
}

#define MONUN_READ_SIZES(sizes, levels) \
    size_t sizes[MONUN_LEVELS + 1], level; \
    __builtin_va_list given; \
    __builtin_va_start(given, levels); \
    for (level = 0; level <= __builtin_strlen(levels); level++) \
        sizes[level] = __builtin_va_arg(given, size_t); \
    __builtin_va_end(given)

static void monun_field(const char *name, const void *at, MonunPrinter leaf, const char *levels, ...) {
    MONUN_READ_SIZES(sizes, levels);
    monun_put(name);
    monun_put(" ");
    monun_nested((const char *)at, leaf, levels, sizes);
    monun_put(" ");
}

static void monun_see(long slot, const void *at, MonunPrinter leaf, const char *levels, ...) {
    long call = monun_locals()[slot] == '1' ? monun_frame_seen->call : 0;
    long is_known = monun_seen[slot].is_known && monun_seen[slot].call == call;
    unsigned long long hash = 0;
    double work = monun_work;
    size_t letter;
    MONUN_READ_SIZES(sizes, levels);
    if (*levels == 'A') monun_keep(at, sizes[0], call ? monun_depth : 0);
    if (is_known && monun_seen[slot].is_large && monun_changes(monun_frame_seen->site)[slot] != '1')
        return;
    monun_length = 0;
    monun_nested((const char *)at, leaf, levels, sizes);
    for (letter = 0; letter < monun_length; letter++)
        hash = (hash ^ (unsigned char)monun_text[letter]) * 1099511628211ULL + 1;
    monun_seen[slot].is_large = monun_work - work > MONUN_LARGE;
    if (!is_known || hash != monun_seen[slot].hash) {
        fprintf(monun_file, "v %ld %.*s\n", slot, (int)monun_length, monun_text);
        monun_work += 300 * (double)monun_length;
    }
    monun_seen[slot].hash = hash;
    monun_seen[slot].call = call;
    monun_seen[slot].is_known = 1;
}

static void monun_look(const MonunFrame *frame) {
    monun_frame_seen = frame;
    monun_flush();
    fseek(stdout, 0, SEEK_END);
    fprintf(monun_file, "o %ld %ld %ld %ld\n", frame->site, monun_depth, frame->call, ftell(stdout));
}

/* The last argument is where the caller looks at its variables. Always 1. */
static long monun_step(MonunFrame *frame, long site, long has_looked) {
    (void)has_looked;
    frame->site = site;
    if (!monun_file) return 1;
    if (++monun_steps >= monun_stop) {
        fprintf(monun_file, "x\n");
        fflush(monun_file);
        __builtin_trap();
    } else if (monun_is_on && (monun_work > MONUN_WORK || (!monun_left_at && monun_steps > monun_head))) {
        monun_is_on = 0;
        if (monun_left_at) monun_resume = monun_stop;
        monun_left_at = monun_steps;
        fprintf(monun_file, "m %ld\n", monun_steps);
    } else if (monun_is_on) {
        fprintf(monun_file, "s %ld %ld %ld\n", site, monun_depth, frame->call);
    } else if (monun_steps >= monun_resume) {
        monun_is_on = 1;
        monun_work = 0;
        __builtin_memset(monun_seen, 0, sizeof monun_seen);
        fprintf(monun_file, "g %ld\n", monun_steps - monun_left_at + 1);
    } else if (monun_steps % (monun_steps < 1048576 ? 64 : 1024) == 0) {
        fprintf(monun_file, "m %ld\n", monun_steps);
    } else {
        return 1;
    }
    fflush(monun_file);
    return 1;
}

static MonunFrame monun_enter(long site) {
    MonunFrame frame;
    frame.call = ++monun_calls;
    monun_depth++;
    monun_step(&frame, site, 0);
    return frame;
}

/* Only what `main` does is recorded: before it and after it, not every variable exists. */
static MonunFrame monun_enter_main(long site) {
    FILE *window = monun_head ? 0 : fopen("monun-window", "r");
    if (window && fscanf(window, "%ld %ld %ld", &monun_head, &monun_resume, &monun_stop) == 3) {
        monun_file = fopen("monun-trace", "w");
        monun_is_on = monun_file && fprintf(monun_file, "\n#trace\n");
    }
    return monun_enter(site);
}

static void monun_leave(MonunFrame *frame) {
    size_t block;
    (void)frame;
    monun_depth--;
    if (monun_deepest_block > monun_depth) {
        monun_deepest_block = monun_depth;
        for (block = 0; block < MONUN_BLOCKS; block++)
            if (monun_blocks[block].depth > monun_depth) monun_blocks[block].start = 0;
    }
    if (monun_is_on) {
        fprintf(monun_file, "r %ld\n", monun_depth);
        fflush(monun_file);
    }
    if (!monun_depth) {
        monun_is_on = 0;
        monun_file = 0;
    }
}

#define MONUN_SCALARS(each) \
    each(char, monun_char) each(signed char, monun_byte) each(unsigned char, monun_unsigned_byte) \
    each(short, monun_short) each(unsigned short, monun_unsigned_short) each(signed, monun_int) \
    each(unsigned, monun_unsigned) each(long, monun_long) each(unsigned long, monun_unsigned_long) \
    each(long long, monun_wide) each(unsigned long long, monun_unsigned_wide) \
    each(float, monun_float) each(double, monun_double) each(long double, monun_long_double)

#ifndef __cplusplus
#define MONUN_CHOICE(type, printer) type: printer,
#define MONUN_PRINTER(value) \
    __extension__ _Generic((value), MONUN_SCALARS(MONUN_CHOICE) _Bool: monun_bool, default: monun_unknown)
#endif
