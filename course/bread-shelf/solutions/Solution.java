import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    public long solution(int[] baked, int[] wanted, int life) {
        int[] left = baked.clone();
        Queue<Integer> shelf = new ArrayDeque<>();
        long wasted = 0;
        for (int today = 0; today < baked.length; today++) {
            shelf.add(today);
            int orders = wanted[today];
            while (!shelf.isEmpty() && orders > 0) {
                int oldest = shelf.peek();
                int sold = Math.min(orders, left[oldest]);
                orders -= sold;
                left[oldest] -= sold;
                if (left[oldest] == 0) {
                    shelf.remove();
                }
            }
            if (!shelf.isEmpty() && today - shelf.peek() + 1 == life) {
                wasted += left[shelf.remove()];
            }
        }
        return wasted;
    }
}
