#include <algorithm>
#include <vector>
using namespace std;

struct Tent {
    int campers;
    int noise;
    int ceiling;
};

struct Camp {
    vector<int> snores;
    vector<int> limits;
    size_t tents;
    vector<Tent> used;

    int place(int camper, int alone) {
        int n = snores.size();
        if (alone > n - camper) {
            return 0;
        }
        if (camper == n) {
            return 1;
        }

        int own_ceiling = limits[camper] + snores[camper];
        int ways = 0;
        for (size_t i = 0; i < used.size(); i++) {
            Tent tent = used[i];
            int noise = tent.noise + snores[camper];
            int ceiling = min(tent.ceiling, own_ceiling);
            if (noise <= ceiling) {
                used[i] = {tent.campers + 1, noise, ceiling};
                ways += place(camper + 1, tent.campers == 1 ? alone - 1 : alone);
                used[i] = tent;
            }
        }
        if (used.size() < tents) {
            used.push_back({1, snores[camper], own_ceiling});
            ways += place(camper + 1, alone + 1);
            used.pop_back();
        }
        return ways;
    }
};

int solution(vector<int> snores, vector<int> limits, int tents) {
    Camp camp{snores, limits, static_cast<size_t>(tents), {}};
    return camp.place(0, 0);
}
