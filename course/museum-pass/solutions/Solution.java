import java.util.Arrays;
import java.util.Comparator;

class Solution {
    public int solution(int[][] shows, int days) {
        Arrays.sort(shows, Comparator.comparingInt(show -> show[1]));
        int passes = 0;
        int validUntil = 0;
        for (int[] show : shows) {
            if (show[0] > validUntil) {
                passes++;
                validUntil = show[1] + days - 1;
            }
        }
        return passes;
    }
}
