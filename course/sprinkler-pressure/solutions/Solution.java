import java.util.Arrays;

class Solution {
    private static final int MAX_PRESSURE = 1_001_000_000;

    private int[] positions;
    private long[] prefix;

    public int solution(int[] sprinklers, int[][] plants) {
        positions = sprinklers.clone();
        Arrays.sort(positions);
        prefix = new long[positions.length + 1];
        for (int i = 0; i < positions.length; i++) {
            prefix[i + 1] = prefix[i] + positions[i];
        }

        int low = 1;
        int high = MAX_PRESSURE;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (enough(plants, middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private boolean enough(int[][] plants, long pressure) {
        for (int[] plant : plants) {
            int x = plant[0];
            int first = countBelow(x - pressure);
            int split = countBelow(x);
            int end = countBelow(x + pressure);
            long left = (split - first) * (pressure - x) + (prefix[split] - prefix[first]);
            long right = (end - split) * (pressure + x) - (prefix[end] - prefix[split]);
            if (left + right < plant[1]) {
                return false;
            }
        }
        return true;
    }

    private int countBelow(long x) {
        int low = 0;
        int high = positions.length;
        while (low < high) {
            int middle = (low + high) / 2;
            if (positions[middle] >= x) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
