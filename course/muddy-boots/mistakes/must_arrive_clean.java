import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(String[] house, int k) {
        int rows = house.length;
        int cols = house[0].length();
        int start = String.join("", house).indexOf('S');
        boolean[][][] seen = new boolean[rows][cols][k + 1];
        seen[start / cols][start % cols][0] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start / cols, start % cols, 0, 0});

        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int row = state[0];
            int col = state[1];
            int dirt = state[2];
            int steps = state[3];
            if (house[row].charAt(col) == 'T' && dirt == 0) {
                return steps;
            }
            for (int[] move : MOVES) {
                int r = row + move[0];
                int c = col + move[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) {
                    continue;
                }
                char cell = house[r].charAt(c);
                if (cell == '#' || (cell == 'C' && dirt > 0)) {
                    continue;
                }
                int newDirt = cell == 'M' ? k : Math.max(dirt - 1, 0);
                if (!seen[r][c][newDirt]) {
                    seen[r][c][newDirt] = true;
                    queue.add(new int[] {r, c, newDirt, steps + 1});
                }
            }
        }
        return -1;
    }
}
