import java.io.*;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] head = in.readLine().split(" ");
        int rows = Integer.parseInt(head[0]), columns = Integer.parseInt(head[1]), seconds = Integer.parseInt(head[2]);
        boolean[][] bombs = new boolean[rows + 2][columns + 2];
        for (int r = 1; r <= rows; r++) {
            String line = in.readLine();
            for (int c = 1; c <= columns; c++) bombs[r][c] = seconds % 2 == 0 || line.charAt(c - 1) == 'O';
        }
        for (int turn = seconds % 2 == 0 || seconds == 1 ? 0 : seconds % 4 == 3 ? 1 : 2; turn > 0; turn--) {
            boolean[][] next = new boolean[rows + 2][columns + 2];
            for (int r = 1; r <= rows; r++)
                for (int c = 1; c <= columns; c++)
                    next[r][c] = !(bombs[r][c] || bombs[r - 1][c] || bombs[r + 1][c] || bombs[r][c - 1] || bombs[r][c + 1]);
            bombs = next;
        }
        StringBuilder out = new StringBuilder();
        for (int r = 1; r <= rows; r++, out.append('\n'))
            for (int c = 1; c <= columns; c++) out.append(bombs[r][c] ? 'O' : '.');
        System.out.print(out);
    }
}
