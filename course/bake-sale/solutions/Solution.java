import java.util.Arrays;

class Solution {
    public long solution(int[][] cakes) {
        Arrays.sort(cakes, (a, b) -> Integer.compare(b[1], a[1]));
        int n = cakes.length;
        long[] ready = new long[n];
        long oven = 0;
        for (int i = 0; i < n; i++) {
            oven += cakes[i][0];
            ready[i] = oven + cakes[i][1];
        }

        long[] latestFrom = new long[n + 1];
        for (int i = n - 1; i >= 0; i--) {
            latestFrom[i] = Math.max(ready[i], latestFrom[i + 1]);
        }

        long best = latestFrom[0];
        long latestBefore = 0;
        for (int i = 0; i < n; i++) {
            best = Math.min(best, Math.max(latestBefore, latestFrom[i + 1] - cakes[i][0]));
            latestBefore = Math.max(latestBefore, ready[i]);
        }
        return best;
    }
}
