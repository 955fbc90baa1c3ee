class Solution {
    public long solution(int[] wanted, int[] served) {
        int n = wanted.length;
        long[] best = new long[n + 1];
        for (int i = 0; i < n; i++) {
            best[i + 1] = best[i] + Math.abs(wanted[i] - served[i]);
            if (i > 0) {
                int swapped = Math.abs(wanted[i] - served[i - 1])
                        + Math.abs(wanted[i - 1] - served[i]);
                best[i + 1] = Math.min(best[i + 1], best[i - 1] + swapped);
            }
        }
        return best[n];
    }
}
