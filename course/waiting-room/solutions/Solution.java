import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    public int[] solution(int[] arrive, int[] urgency, int visit, int cap) {
        int n = arrive.length;
        int[] zeroAt = new int[n];
        Arrays.setAll(zeroAt, i -> arrive[i] - urgency[i]);
        PriorityQueue<Integer> rising = new PriorityQueue<>(
                Comparator.<Integer>comparingInt(i -> zeroAt[i]).thenComparingInt(i -> i));
        PriorityQueue<Integer> capped = new PriorityQueue<>();
        int[] order = new int[n];
        int now = 0;
        int arrived = 0;
        for (int call = 0; call < n; call++) {
            if (rising.isEmpty() && capped.isEmpty()) {
                now = Math.max(now, arrive[arrived]);
            }
            while (arrived < n && arrive[arrived] <= now) {
                rising.add(arrived);
                arrived++;
            }
            while (!rising.isEmpty() && now - zeroAt[rising.peek()] >= cap) {
                capped.add(rising.remove());
            }
            order[call] = capped.isEmpty() ? rising.remove() : capped.remove();
            now += visit;
        }
        return order;
    }
}
