// A wrong solution, on purpose: it tries wide nets and no tall ones.
package fishing;

import java.util.Scanner;

class 고기잡이 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.nextInt();
        int half = in.nextInt() / 2, m = in.nextInt(), best = 0;
        int[] rows = new int[m], columns = new int[m];
        for (int i = 0; i < m; i++) {
            rows[i] = in.nextInt();
            columns[i] = in.nextInt();
        }
        for (int height = 1; height <= half / 2; height++) {
            for (int top : rows) {
                for (int left : columns) {
                    int caught = 0;
                    for (int i = 0; i < m; i++) {
                        int down = rows[i] - top, across = columns[i] - left;
                        if (down >= 0 && down <= height && across >= 0 && across <= half - height) caught++;
                    }
                    best = Math.max(best, caught);
                }
            }
        }
        System.out.println(best);
    }
}
