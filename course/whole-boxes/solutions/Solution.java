import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    public long solution(String beads, String box) {
        int[] perBox = new int[4];
        for (char bead : box.toCharArray()) {
            perBox[bead - 'a']++;
        }
        int anchor = box.charAt(0) - 'a';
        int[] spare = new int[4];
        Map<List<Integer>, Integer> seen = new HashMap<>();
        seen.put(List.of(0, 0, 0, 0), 1);
        long pieces = 0;
        for (char bead : beads.toCharArray()) {
            spare[bead - 'a']++;
            if (spare[anchor] == perBox[anchor]) {
                for (int colour = 0; colour < 4; colour++) {
                    spare[colour] -= perBox[colour];
                }
            }
            List<Integer> key = List.of(spare[0], spare[1], spare[2], spare[3]);
            int earlier = seen.getOrDefault(key, 0);
            pieces += earlier;
            seen.put(key, earlier + 1);
        }
        return pieces;
    }
}
