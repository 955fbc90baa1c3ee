import java.util.ArrayList;
import java.util.List;

class Solution {
    public int solution(int[] jumps, int[] points, int start) {
        List<Integer> afloat = new ArrayList<>();
        for (int pad = 0; pad < jumps.length; pad++) {
            afloat.add(pad);
        }
        return explore(jumps, points, afloat, start - 1);
    }

    private int explore(int[] jumps, int[] points, List<Integer> afloat, int index) {
        int pad = afloat.remove(index);
        int best = 0;
        for (int target : new int[] {index - jumps[pad], index + jumps[pad] - 1}) {
            if (0 <= target && target < afloat.size()) {
                best = Math.max(best, explore(jumps, points, afloat, target));
            }
        }
        afloat.add(index, pad);
        return points[pad] + best;
    }
}
