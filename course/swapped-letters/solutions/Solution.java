import java.util.HashMap;
import java.util.Map;

class Solution {
    public long solution(String[] names) {
        Map<String, Integer> seen = new HashMap<>();
        long pairs = 0;
        for (String name : names) {
            for (int i = 0; i + 1 < name.length(); i++) {
                if (name.charAt(i) != name.charAt(i + 1)) {
                    char[] typo = name.toCharArray();
                    typo[i] = name.charAt(i + 1);
                    typo[i + 1] = name.charAt(i);
                    pairs += seen.getOrDefault(new String(typo), 0);
                }
            }
            seen.merge(name, 1, Integer::sum);
        }
        return pairs;
    }
}
