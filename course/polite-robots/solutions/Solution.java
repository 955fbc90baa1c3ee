import java.util.Arrays;

class Solution {
    private static final String FACES = "URDL";
    private static final int[] ROW_STEP = {-1, 0, 1, 0};
    private static final int[] COL_STEP = {0, 1, 0, -1};

    public String[] solution(String[] grid, int seconds) {
        for (int second = 0; second < seconds; second++) {
            grid = step(grid);
        }
        return grid;
    }

    private String[] step(String[] grid) {
        int rows = grid.length;
        int cols = grid[0].length();
        int[][] wanted = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int d = FACES.indexOf(grid[r].charAt(c));
                if (d >= 0 && isEmpty(grid, r + ROW_STEP[d], c + COL_STEP[d])) {
                    wanted[r + ROW_STEP[d]][c + COL_STEP[d]]++;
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
                int nr = r + ROW_STEP[d];
                int nc = c + COL_STEP[d];
                if (isEmpty(grid, nr, nc) && wanted[nr][nc] == 1) {
                    after[nr][nc] = FACES.charAt(d);
                } else {
                    after[r][c] = FACES.charAt((d + 1) % 4);
                }
            }
        }
        return Arrays.stream(after).map(String::new).toArray(String[]::new);
    }

    private boolean isEmpty(String[] grid, int r, int c) {
        boolean inside = 0 <= r && r < grid.length && 0 <= c && c < grid[0].length();
        return inside && grid[r].charAt(c) == '.';
    }
}
