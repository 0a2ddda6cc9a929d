// A wrong solution, on purpose: a tied cell goes to whichever virus is first in the queue.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int n = (int) in.nval;
        in.nextToken();
        int m = (int) in.nval;
        int[][] town = new int[n][m];
        Deque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                in.nextToken();
                town[r][c] = (int) in.nval;
                if (town[r][c] == 1) queue.addFirst(new int[] {r, c});
                if (town[r][c] == 2) queue.addLast(new int[] {r, c});
            }
        }
        int[] total = new int[4];
        int[][] steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int virus = town[at[0]][at[1]];
            total[virus]++;
            for (int[] step : steps) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= n || c < 0 || c >= m || town[r][c] != 0) continue;
                town[r][c] = virus;
                queue.add(new int[] {r, c});
            }
        }
        System.out.printf("%d %d %d%n", total[1], total[2], total[3]);
    }
}
