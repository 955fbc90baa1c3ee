import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

class Solution {
    private static final class Message implements Comparable<Message> {
        final long time;
        final int receiver;

        Message(long time, int receiver) {
            this.time = time;
            this.receiver = receiver;
        }

        @Override
        public int compareTo(Message other) {
            return Long.compare(time, other.time);
        }
    }

    private final List<List<int[]>> links = new ArrayList<>();
    private final PriorityQueue<Message> messages = new PriorityQueue<>();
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
            Message message = messages.remove();
            int person = message.receiver;
            heard[person]++;
            if (heard[person] == need[person]) {
                believe(person, message.time);
            }
        }
        return believed;
    }

    private void believe(int person, long time) {
        believed[person] = time;
        for (int[] link : links.get(person)) {
            messages.add(new Message(time + link[1], link[0]));
        }
    }
}
