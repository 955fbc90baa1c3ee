import java.util.Arrays;

class Solution {
    private static final int INFINITY = Integer.MAX_VALUE / 2;

    public long solution(int[][] west, int[][] east, int change) {
        int n = west.length;
        int m = east.length;
        int[] westPeople = peopleFrom(west);
        int[] eastPeople = peopleFrom(east);
        int[][] byWest = new int[n + 1][m + 1];
        int[][] byEast = new int[n + 1][m + 1];
        for (int i = 0; i <= n; i++) {
            Arrays.fill(byWest[i], INFINITY);
            Arrays.fill(byEast[i], INFINITY);
        }
        byWest[0][0] = 0;
        byEast[0][0] = 0;

        for (int i = 0; i <= n; i++) {
            for (int j = 0; j <= m; j++) {
                int waiting = westPeople[i] + eastPeople[j];
                if (i < n) {
                    int ready = Math.min(byWest[i][j], byEast[i][j] + change * waiting);
                    byWest[i + 1][j] = ready + west[i][0] * waiting;
                }
                if (j < m) {
                    int ready = Math.min(byEast[i][j], byWest[i][j] + change * waiting);
                    byEast[i][j + 1] = ready + east[j][0] * waiting;
                }
            }
        }
        return Math.min(byWest[n][m], byEast[n][m]);
    }

    private int[] peopleFrom(int[][] queue) {
        int[] people = new int[queue.length + 1];
        for (int i = queue.length - 1; i >= 0; i--) {
            people[i] = people[i + 1] + queue[i][1];
        }
        return people;
    }
}
