class Solution {
    private static final int MAX_SIZE = 100;

    public long solution(int[] sizes, String hands, int k) {
        int[][] counts = new int[MAX_SIZE + 1][2];
        int pairs = 0;
        int left = 0;
        int stretches = 0;
        for (int right = 0; right < sizes.length; right++) {
            int[] count = counts[sizes[right]];
            int side = hands.charAt(right) == 'L' ? 0 : 1;
            if (count[side] < count[1 - side]) {
                pairs++;
            }
            count[side]++;

            while (pairs >= k) {
                count = counts[sizes[left]];
                side = hands.charAt(left) == 'L' ? 0 : 1;
                count[side]--;
                if (count[side] < count[1 - side]) {
                    pairs--;
                }
                left++;
            }
            stretches += left;
        }
        return stretches;
    }
}
