import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public long[] solution(int[] arrive, int[] work) {
        int[] left = work.clone();
        long[] finished = new long[arrive.length];
        Deque<Integer> stack = new ArrayDeque<>();
        long now = 0;
        for (int request = 0; request < arrive.length; request++) {
            int arrival = arrive[request];
            while (!stack.isEmpty() && now + left[stack.peek()] <= arrival) {
                int top = stack.pop();
                now += left[top];
                finished[top] = now;
            }
            if (!stack.isEmpty()) {
                left[stack.peek()] -= (int) (arrival - now);
            }
            now = arrival;
            stack.push(request);
        }

        while (!stack.isEmpty()) {
            int top = stack.pop();
            now += left[top];
            finished[top] = now;
        }
        return finished;
    }
}
