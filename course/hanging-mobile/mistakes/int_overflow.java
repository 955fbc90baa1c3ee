class Solution {
    public long solution(int[] weights, int rod) {
        int n = weights.length;
        long clay = weigh(weights, rod, 0, n) - rod * (n - 1);
        for (int weight : weights) {
            clay -= weight;
        }
        return clay;
    }

    private int weigh(int[] weights, int rod, int start, int end) {
        if (end - start == 1) {
            return weights[start];
        }
        int middle = (start + end + 1) / 2;
        int left = weigh(weights, rod, start, middle);
        int right = weigh(weights, rod, middle, end);
        return 2 * Math.max(left, right) + rod;
    }
}
