import java.util.ArrayList;
import java.util.List;

class Solution {
    private static final class Tent {
        private final int campers;
        private final int noise;
        private final int ceiling;

        Tent(int campers, int noise, int ceiling) {
            this.campers = campers;
            this.noise = noise;
            this.ceiling = ceiling;
        }
    }

    private final List<Tent> used = new ArrayList<>();
    private int[] snores;
    private int[] limits;
    private int tents;

    public int solution(int[] snores, int[] limits, int tents) {
        this.snores = snores;
        this.limits = limits;
        this.tents = tents;
        return place(0, 0);
    }

    private int place(int camper, int alone) {
        if (alone > snores.length - camper) {
            return 0;
        }
        if (camper == snores.length) {
            return 1;
        }

        int ownCeiling = limits[camper] + snores[camper];
        int ways = 0;
        for (int i = 0; i < used.size(); i++) {
            Tent tent = used.get(i);
            int noise = tent.noise + snores[camper];
            int ceiling = Math.min(tent.ceiling, ownCeiling);
            if (noise <= ceiling) {
                used.set(i, new Tent(tent.campers + 1, noise, ceiling));
                ways += place(camper + 1, tent.campers == 1 ? alone - 1 : alone);
                used.set(i, tent);
            }
        }
        if (used.size() < tents) {
            used.add(new Tent(1, snores[camper], ownCeiling));
            ways += place(camper + 1, alone + 1);
            used.remove(used.size() - 1);
        }
        return ways;
    }
}
