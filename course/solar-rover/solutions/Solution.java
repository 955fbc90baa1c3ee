import java.util.Arrays;

class Solution {
    private static final int IMPOSSIBLE = -1;

    public int solution(int capacity, int[][] days) {
        int[] best = new int[capacity + 1];
        Arrays.fill(best, IMPOSSIBLE);
        best[capacity] = 0;
        for (int[] day : days) {
            int sun = day[0];
            int cost = day[1];
            int value = day[2];
            int[] tomorrow = new int[capacity + 1];
            Arrays.fill(tomorrow, IMPOSSIBLE);
            for (int battery = 0; battery <= capacity; battery++) {
                int total = best[battery];
                if (total == IMPOSSIBLE) {
                    continue;
                }
                int charged = Math.min(battery + sun, capacity) - 1;
                if (charged >= 0) {
                    tomorrow[charged] = Math.max(tomorrow[charged], total);
                }
                int drilled = battery - cost - 1;
                if (drilled >= 0) {
                    tomorrow[drilled] = Math.max(tomorrow[drilled], total + value);
                }
            }
            best = tomorrow;
        }
        return Arrays.stream(best).max().getAsInt();
    }
}
