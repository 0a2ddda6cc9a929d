/** The recorder in Java. ../mod.rs describes what it writes. Names are in full, as a solution may have its own List. */
final class MonunTrace {
    /** For each site, a '1' for each variable that it may change; and for each that is a local. */
    private static final String[] CHANGES = {"changes"};
    private static final String LOCALS = "locals";
    private static final int TEXT = 16000, LETTERS = 400, DEPTH = 5;
    /** Work is in rough nanoseconds. A variable that costs more than LARGE is seldom looked at. */
    private static final long LARGE = 40_000, WORK = 2_000_000_000L;

    private static final String[] SEEN = new String[LOCALS.length()];
    private static final int[] SEEN_IN = new int[SEEN.length];
    private static final boolean[] IS_LARGE = new boolean[SEEN.length];
    private static final StringBuilder EVENTS = new StringBuilder("\n#trace\n"), VALUE = new StringBuilder();
    private static final java.io.FileOutputStream FILE;
    private static final java.nio.channels.FileChannel OUTPUT =
        new java.io.FileOutputStream(java.io.FileDescriptor.out).getChannel();
    private static final long HEAD, STOP;
    private static long steps, resume, leftAt, work, printed;
    private static int depth, calls;
    private static Thread thread = Thread.currentThread();
    static boolean isOn = true, isThrowing;

    static {
        try (java.io.BufferedReader file = new java.io.BufferedReader(new java.io.FileReader("monun-window"))) {
            String[] window = file.readLine().split(" ");
            HEAD = Long.parseLong(window[0]);
            resume = Long.parseLong(window[1]);
            STOP = Long.parseLong(window[2]);
            FILE = new java.io.FileOutputStream("monun-trace");
        } catch (java.io.IOException cause) {
            throw new Error(cause);
        }
    }

    private MonunTrace() {}

    private static void say(char event, long... numbers) {
        EVENTS.append(event);
        for (long number : numbers) {
            EVENTS.append(' ').append(number);
        }
        EVENTS.append('\n');
    }

    private static void write() {
        try {
            FILE.write(EVENTS.toString().getBytes("UTF-8"));
            EVENTS.setLength(0);
        } catch (java.io.IOException cause) {
            throw new Error(cause);
        }
    }

    /** A solution starts a thread for its large stack. That waits for the first to end, or to join it. */
    private static void takeOver() {
        long deadline = System.nanoTime() + WORK / 4;
        while (thread.getState() == Thread.State.RUNNABLE && System.nanoTime() < deadline) {
            Thread.yield();
        }
        thread = Thread.currentThread();
    }

    /** A frame is its call's number, its site and its depth. */
    static int[] enter(int site) {
        if (Thread.currentThread() != thread) {
            takeOver();
        }
        int[] frame = {++calls, site, ++depth};
        step(frame, site, null);
        return frame;
    }

    static void leave(int[] frame) {
        depth = frame[2] - 1;
        if (isOn && !isThrowing) {
            say('r', depth);
            write();
        }
    }

    /** Looks at the variables, if any are given, and starts the next site. Always true. */
    static boolean step(int[] frame, int site, Object[] variables) {
        look(frame, variables);
        frame[1] = site;
        isThrowing = false;
        if (++steps >= STOP) {
            say('x');
            write();
            Runtime.getRuntime().halt(0);
        } else if (isOn && (work > WORK || leftAt == 0 && steps > HEAD)) {
            resume = leftAt > 0 ? STOP : resume;
            isOn = false;
            leftAt = steps;
            say('m', steps);
        } else if (isOn) {
            say('s', site, frame[2], frame[0]);
        } else if (steps >= resume) {
            isOn = true;
            work = 0;
            java.util.Arrays.fill(SEEN, null);
            say('g', steps - leftAt + 1);
        } else if (steps % (steps < 1 << 20 ? 64 : 1024) == 0) {
            say('m', steps);
        } else {
            return true;
        }
        write();
        return true;
    }

    /** Each variable is its number and then its value. */
    static void look(int[] frame, Object[] variables) {
        if (variables == null) {
            return;
        }
        try {
            System.out.flush();
            printed = OUTPUT.size();
        } catch (java.io.IOException closed) {
            printed = Long.MAX_VALUE;
        }
        say('o', frame[1], frame[2], frame[0], printed);
        for (int at = 0; at < variables.length; at += 2) {
            int slot = (Integer) variables[at], call = LOCALS.charAt(slot) == '1' ? frame[0] : 0;
            boolean isKnown = SEEN[slot] != null && SEEN_IN[slot] == call;
            if (isKnown && IS_LARGE[slot] && CHANGES[frame[1]].charAt(slot) != '1') {
                continue;
            }
            long before = work;
            VALUE.setLength(0);
            put(variables[at + 1], 0);
            IS_LARGE[slot] = work - before > LARGE;
            if (!isKnown || !SEEN[slot].contentEquals(VALUE)) {
                SEEN[slot] = VALUE.toString();
                SEEN_IN[slot] = call;
                work += 300L * VALUE.length();
                EVENTS.append("v ").append(slot).append(' ').append(VALUE).append('\n');
            }
        }
    }

    private static void put(Object value, int level) {
        work += 200;
        if (value instanceof java.math.BigInteger && ((java.math.BigInteger) value).bitLength() > 1000) {
            VALUE.append('…');
        } else if (value instanceof Character && (Character) value < ' ' && (Character) value != '\n') {
            VALUE.append((int) (Character) value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            putText(value instanceof Character ? value.toString() : (CharSequence) value);
        } else if (value == null || value instanceof Boolean) {
            VALUE.append(value);
        } else if (value instanceof java.lang.Number && value.getClass().getClassLoader() == null) {
            VALUE.append(value);
        } else if (value instanceof Enum) {
            VALUE.append(((Enum<?>) value).name());
        } else if (level > DEPTH || VALUE.length() > TEXT) {
            VALUE.append('…');
        } else if (value.getClass().isArray()) {
            putItems(value, "[]", level);
        } else if (value.getClass().getClassLoader() != null || value.getClass().getName().equals("java.awt.Point")) {
            putFields(value, level);
        } else if (value instanceof java.util.Collection) {
            putItems(((java.util.Collection<?>) value).toArray(), value instanceof java.util.Set ? "<>" : "[]", level);
        } else if (value instanceof java.util.Map) {
            VALUE.append('{');
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                if (VALUE.length() > TEXT) {
                    VALUE.append("… …");
                    break;
                }
                put(entry.getKey(), level + 1);
                VALUE.append(' ');
                put(entry.getValue(), level + 1);
                VALUE.append(' ');
            }
            VALUE.append('}');
        } else {
            VALUE.append('?');
        }
    }

    private static void putText(CharSequence text) {
        String start = text.subSequence(0, java.lang.Math.min(text.length(), LETTERS)).toString();
        VALUE.append('"').append(start.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n"));
        VALUE.append(text.length() > LETTERS ? "…\"" : "\"");
    }

    private static void putFields(Object value, int level) {
        VALUE.append('{');
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
                continue;
            }
            VALUE.append(field.getName()).append(' ');
            try {
                field.setAccessible(true);
                put(field.get(value), level + 2);
            } catch (IllegalAccessException hidden) {
                VALUE.append('?');
            }
            VALUE.append(' ');
        }
        VALUE.append('}');
    }

    /** Equal neighbours become one with a count. */
    private static void putItems(Object array, String brackets, int level) {
        int length = java.lang.reflect.Array.getLength(array), at = 0, count = 0;
        String last = null;
        VALUE.append(brackets.charAt(0));
        while (at < length && VALUE.length() < TEXT) {
            int start = VALUE.length(), end = endOfRun(array, at, length);
            put(java.lang.reflect.Array.get(array, at), level + 1);
            String item = VALUE.substring(start);
            VALUE.setLength(start);
            if (!item.equals(last)) {
                putCount(count).append(item);
                last = item;
                count = 0;
            }
            count += end - at;
            work += end - at;
            at = end;
        }
        putCount(count).append(at < length ? "…" : "");
        putCount(length - at).append(brackets.charAt(1));
    }

    private static StringBuilder putCount(int count) {
        return (count > 1 ? VALUE.append('*').append(count) : VALUE).append(' ');
    }

    /** Where the items that are plainly the same as the one at `start` end. */
    private static int endOfRun(Object array, int start, int length) {
        int at = start + 1;
        if (array instanceof int[]) {
            for (int[] items = (int[]) array; at < length && items[at] == items[start]; ) at++;
        } else if (array instanceof long[]) {
            for (long[] items = (long[]) array; at < length && items[at] == items[start]; ) at++;
        } else if (array instanceof boolean[]) {
            for (boolean[] items = (boolean[]) array; at < length && items[at] == items[start]; ) at++;
        } else if (array instanceof char[]) {
            for (char[] items = (char[]) array; at < length && items[at] == items[start]; ) at++;
        } else if (array instanceof Object[]) {
            for (Object[] items = (Object[]) array; at < length && items[at] == items[start]; ) at++;
        }
        return at;
    }
}
