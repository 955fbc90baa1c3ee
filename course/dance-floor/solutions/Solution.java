import java.util.Arrays;

class Solution {
    public int solution(int[] shyness, int invitations) {
        Arrays.sort(shyness);
        int uninvited = shyness.length - invitations;
        int dancing = invitations;
        for (int i = 0; i < uninvited; i++) {
            if (shyness[i] <= dancing) {
                dancing++;
            }
        }
        return dancing;
    }
}
