class Solution {
    public int[] solution(String rallies, int target) {
        int[] points = new int[2];
        int[] games = new int[2];
        for (char rally : rallies.toCharArray()) {
            int winner = rally == 'A' ? 0 : 1;
            boolean behind = points[winner] < points[1 - winner];
            points[winner] += behind ? 3 : 1;
            if (points[winner] >= target) {
                games[winner]++;
                points = new int[2];
            }
        }
        return games;
    }
}
