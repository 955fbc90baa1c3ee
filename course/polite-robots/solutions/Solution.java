import java.util.Arrays;

class Solution {
    private static final String FACES = "URDL";
    private static final int[] DR = {-1, 0, 1, 0};
    private static final int[] DC = {0, 1, 0, -1};

    public String[] solution(String[] grid, int seconds) {
        for (int t = 0; t < seconds; t++) {
            grid = step(grid);
        }
        return grid;
    }

    String[] step(String[] grid) {
        int rows = grid.length;
        int cols = grid[0].length();
        int[][] wanted = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int d = FACES.indexOf(grid[r].charAt(c));
                if (d >= 0 && isEmpty(grid, r + DR[d], c + DC[d])) {
                    wanted[r + DR[d]][c + DC[d]]++;
                }
            }
        }

        char[][] after = new char[rows][cols];
        for (char[] row : after) {
            Arrays.fill(row, '.');
        }
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int d = FACES.indexOf(grid[r].charAt(c));
                if (d < 0) {
                    continue;
                }
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (isEmpty(grid, nr, nc) && wanted[nr][nc] == 1) {
                    after[nr][nc] = FACES.charAt(d);
                } else {
                    after[r][c] = FACES.charAt((d + 1) % 4);
                }
            }
        }
        return Arrays.stream(after).map(String::new).toArray(String[]::new);
    }

    boolean isEmpty(String[] grid, int r, int c) {
        return 0 <= r && r < grid.length && 0 <= c && c < grid[0].length()
            && grid[r].charAt(c) == '.';
    }
}
