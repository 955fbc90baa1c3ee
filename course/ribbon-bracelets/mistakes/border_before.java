class Solution {
    public int[] solution(String ribbon, int[][] pieces) {
        int[] borders = new int[ribbon.length() + 1];
        for (int i = 1; i < ribbon.length(); i++) {
            boolean differs = ribbon.charAt(i - 1) != ribbon.charAt(i);
            borders[i + 1] = borders[i] + (differs ? 1 : 0);
        }

        int[] stripes = new int[pieces.length];
        for (int i = 0; i < pieces.length; i++) {
            int left = pieces[i][0];
            int right = pieces[i][1];
            int count = borders[right] - borders[left - 1];
            if (ribbon.charAt(left - 1) != ribbon.charAt(right - 1)) {
                count++;
            }
            stripes[i] = Math.max(count, 1);
        }
        return stripes;
    }
}
