import java.util.*;

public class Bfs {
    static int[][] dist = new int[1001][1001];
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m;
        m = in.nextInt();
        char[][] maze = new char[n][];
        for (int i = 0; i < n; i++) maze[i] = in.next().toCharArray();
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0});
        dist[0][0] = 1;
        while (!q.isEmpty()) {
            int[] at = q.poll();
            for (int d = 0; d < 4; d++) {
                int nr = at[0] + DR[d], nc = at[1] + DC[d];
                if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
                if (maze[nr][nc] == '1' && dist[nr][nc] == 0) {
                    dist[nr][nc] = dist[at[0]][at[1]] + 1;
                    q.add(new int[] {nr, nc});
                }
            }
        }
        System.out.println(dist[n - 1][m - 1]);
    }
}
