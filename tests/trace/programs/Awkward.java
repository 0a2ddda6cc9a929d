// Constructs that a trace must get through. It reads one number.
import java.io.*;
import java.util.*;

public class Awkward {
    static class Node implements Comparable<Node> {
        final int weight;
        Node next;
        Node(int weight) { this(weight, null); }
        Node(int weight, Node next) { super(); this.weight = weight; this.next = this; }
        public int compareTo(Node other) { return weight - other.weight; }
    }
    static class List { }

    static int sum(int... items) {
        int total = 0;
        for (int item : items) total += item;
        while (true) if (total > 0) return total; else throw new IllegalStateException();
    }

    public static void main(String[] args) throws IOException {
        final int n;
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            n = Integer.parseInt(in.readLine());
        }
        int total;
        if (n > 0) total = sum(n, 2); else total = 0;
        PriorityQueue<Node> heap = new PriorityQueue<>();
        heap.add(new Node(n));
        heap.add(new Node(1));
        Map<String, Long> named = new TreeMap<>();
        named.put("</script><b>", 1L << 62);
        Integer[] order = {3, 1, 2};
        Arrays.sort(order, (a, b) -> { return a - b + n - n; });
        outer:
        for (int i = 0, j = 9; ; i++, j--)
            for (;;) { if (i < 2) continue outer; break outer; }
        switch (n) { case 3: total *= 2; break; default: total = 0; }
        try { sum(); } catch (IllegalStateException none) { total++; }
        StringBuilder out = new StringBuilder().append(total).append(' ').append(order[0]);
        System.out.println(out);
    }
}
