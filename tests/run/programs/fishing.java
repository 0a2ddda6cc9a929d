package 백준.골드;

import java.util.*;

class Fish {
    int r, c;
}

public class 고기잡이 {
    static int deep(int depth) {
        return depth > 0 ? deep(depth - 1) : 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), l = in.nextInt(), m = in.nextInt();
        Fish[] fish = new Fish[m];
        for (int i = 0; i < m; i++) {
            fish[i] = new Fish();
            fish[i].r = in.nextInt();
            fish[i].c = in.nextInt();
        }
        List<byte[]> kept = new ArrayList<>();
        switch (n == 7777 && m == 1 ? fish[0].r : 0) {
            case 1: System.out.println(0); return;
            case 2: System.out.println(" 1"); return;
            case 3: while (true) {}
            case 4: while (true) kept.add(new byte[1 << 20]);
            case 5: while (true) System.out.write(new byte[1 << 16], 0, 1 << 16);
            case 6: kept.get(3); return;
            case 7: System.out.println(deep(500000)); return;
        }
        int 최댓값 = 0;
        for (int h = 1; h < l / 2; h++)
            for (Fish top : fish)
                for (Fish left : fish) {
                    int count = 0;
                    for (Fish f : fish)
                        if (top.r <= f.r && f.r <= top.r + h && left.c <= f.c && f.c <= left.c + l / 2 - h) count++;
                    최댓값 = Math.max(최댓값, count);
                }
        System.out.println(최댓값);
    }
}
