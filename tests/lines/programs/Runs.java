// The longest rising run of a list, and the sum of the list.
import java.util.Scanner;

public class Runs {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), best = 0, run = 0;
        long sum = 0;
        int[] a = new int[n];
        int i;
        for (i = 0; i < n; i++) a[i] = in.nextInt();
        for (i = 0; i < n; i++) {
            if (i > 0 && a[i] > a[i - 1]) run++;
            else run = 1;
            best = Math.max(best, run); // 가장 긴 것
            sum += a[i];
        }
        System.out.println(best + " " + sum);
    }
}
