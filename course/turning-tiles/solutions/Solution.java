import java.util.Arrays;
import java.util.Map;

class Solution {
    private static final Map<Character, Character> TURNED =
            Map.of('q', 'b', 'p', 'd', 'u', 'n', 'w', 'm');

    public int solution(String[] words) {
        int[] bought = new int[26];
        for (String word : words) {
            int[] needed = new int[26];
            for (char letter : word.toCharArray()) {
                int tile = TURNED.getOrDefault(letter, letter) - 'a';
                needed[tile]++;
                bought[tile] = Math.max(bought[tile], needed[tile]);
            }
        }
        return Arrays.stream(bought).sum();
    }
}
