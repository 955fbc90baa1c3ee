import java.util.Arrays;

class Solution {
    public long solution(int[] signs, long trips) {
        int ring = 2 * (signs.length - 1);
        int[] firstSeen = new int[ring];
        Arrays.fill(firstSeen, -1);
        long[] totals = new long[ring + 1];
        int place = 0;
        int done = 0;
        while (firstSeen[place] < 0) {
            firstSeen[place] = done;
            int distance = signs[Math.min(place, ring - place)];
            totals[done + 1] = totals[done] + distance;
            place = (place + distance) % ring;
            done++;
        }
        if (trips <= done) {
            return totals[(int) trips];
        }

        int start = firstSeen[place];
        long laps = (trips - start) / (done - start);
        int rest = (int) ((trips - start) % (done - start));
        return laps * (totals[done] - totals[start]) + totals[start + rest];
    }
}
