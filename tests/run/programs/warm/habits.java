import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    static int runs;

    static int deep(int depth) { return depth == 0 ? 0 : deep(depth - 1) + 1; }

    static String line(InputStream from) throws IOException {
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(from))) {
            return reader.readLine();
        }
    }

    // Each is a class of its own, which is loaded only for its habit.
    static class Halt { static void go() { Runtime.getRuntime().halt(4); } }
    static class Hook { static void go() { Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("last"))); } }
    static class Property { static void go() { System.out.print(System.setProperty("mark", "set")); } }
    static class Broken { static int value = Integer.parseInt("x"); }

    public static void main(String[] arguments) throws Exception {
        switch (arguments[0]) {
            case "input": System.out.println(new Scanner(System.in).nextLine()); break;
            case "descriptor":
                try (OutputStream out = new FileOutputStream(FileDescriptor.out)) {
                    out.write(line(new FileInputStream(FileDescriptor.in)).getBytes());
                }
                break;
            case "paths": System.out.print(line(new FileInputStream("/dev/stdin")) + line(new FileInputStream("dev/stdin"))); break;
            case "state":
                System.out.println(++runs + " " + new File("litter").createNewFile());
                System.setOut(null);
                System.setIn(null);
                break;
            case "exit":
                try {
                    System.out.println("한글");
                    System.exit(3);
                } catch (Throwable caught) {
                    System.out.println("caught");
                } finally {
                    System.out.println("finally");
                }
                break;
            case "closed":
                System.out.print(line(System.in));
                System.out.close();
                System.out.print("lost");
                break;
            case "unflushed":
                new PrintWriter(System.out).print("lost");
                System.out.write('x');
                break;
            case "thread":
                Thread main = Thread.currentThread();
                new Thread(null, () -> {
                    while (main.isAlive()) Thread.yield();
                    System.out.println(deep(100000));
                }, "deep", 1 << 27).start();
                break;
            case "thread-crash": new Thread(() -> System.out.print(1 / runs)).start(); break;
            case "daemon":
                Thread daemon = new Thread(() -> { while (true) Thread.yield(); });
                daemon.setDaemon(true);
                daemon.start();
                break;
            case "crash": System.out.print(arguments[1]); break;
            case "initialiser": System.out.print(Broken.value); break;
            case "files": Files.copy(Paths.get("given"), Paths.get("message")); break;
            case "random": System.out.print(Math.random()); break;
            case "halt": Halt.go(); break;
            case "hook": Hook.go(); break;
            case "property": Property.go(); break;
            case "outside": new FileOutputStream(line(System.in)).close(); break;
            case "hang": while (true) runs++;
            case "hog": for (List<int[]> hoard = new ArrayList<>(); ; ) hoard.add(new int[1 << 18]);
            default: throw new AssertionError();
        }
    }
}
