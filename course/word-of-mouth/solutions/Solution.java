import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

class Solution {
    private final List<List<int[]>> links = new ArrayList<>();
    private final PriorityQueue<long[]> messages =
        new PriorityQueue<>((a, b) -> Long.compare(a[0], b[0]));
    private long[] believed;

    public long[] solution(int n, int[] need, int[][] friends) {
        for (int person = 0; person < n; person++) {
            links.add(new ArrayList<>());
        }
        for (int[] row : friends) {
            links.get(row[0] - 1).add(new int[] {row[1] - 1, row[2]});
            links.get(row[1] - 1).add(new int[] {row[0] - 1, row[2]});
        }

        believed = new long[n];
        Arrays.fill(believed, -1);
        for (int person = 0; person < n; person++) {
            if (need[person] == 0) {
                believe(person, 0);
            }
        }
        int[] heard = new int[n];
        while (!messages.isEmpty()) {
            long[] message = messages.remove();
            long time = message[0];
            int person = (int) message[1];
            heard[person]++;
            if (heard[person] == need[person]) {
                believe(person, time);
            }
        }
        return believed;
    }

    private void believe(int person, long time) {
        believed[person] = time;
        for (int[] link : links.get(person)) {
            messages.add(new long[] {time + link[1], link[0]});
        }
    }
}
