import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(String[] garden) {
        int rows = garden.length;
        int cols = garden[0].length();
        int start = String.join("", garden).indexOf('S');
        int startRow = start / cols;
        int startCol = start % cols;
        int[][] steps = new int[rows][cols];
        for (int[] line : steps) {
            Arrays.fill(line, Integer.MAX_VALUE);
        }
        steps[startRow][startCol] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startCol});

        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0];
            int col = cell[1];
            for (int[] move : MOVES) {
                int r = row + move[0];
                int c = col + move[1];
                boolean inside = 0 <= r && r < rows && 0 <= c && c < cols;
                if (inside && garden[r].charAt(c) != '#' && steps[r][c] == Integer.MAX_VALUE) {
                    steps[r][c] = steps[row][col] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }

        int best = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (garden[r].charAt(c) != '#') {
                    int crow = Math.abs(r - startRow) + Math.abs(c - startCol);
                    best = Math.max(best, steps[r][c] - crow);
                }
            }
        }
        return best;
    }
}
