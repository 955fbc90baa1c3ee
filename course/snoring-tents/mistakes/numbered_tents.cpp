#include <algorithm>
#include <vector>
using namespace std;

struct Tent {
    int campers = 0;
    int noise = 0;
    int ceiling = 1000000;
};

void place(const vector<int>& snores, const vector<int>& limits, vector<Tent>& camp,
           size_t camper, vector<long long>& ways) {
    if (camper == snores.size()) {
        int used = 0;
        for (const Tent& tent : camp) {
            if (tent.campers == 1) {
                return;
            }
            used += tent.campers > 0;
        }
        ways[used]++;
        return;
    }
    for (Tent& tent : camp) {
        Tent before = tent;
        tent.campers++;
        tent.noise += snores[camper];
        tent.ceiling = min(tent.ceiling, limits[camper] + snores[camper]);
        if (tent.noise <= tent.ceiling) {
            place(snores, limits, camp, camper + 1, ways);
        }
        tent = before;
    }
}

int solution(vector<int> snores, vector<int> limits, int tents) {
    vector<Tent> camp(tents);
    vector<long long> ways(tents + 1);
    place(snores, limits, camp, 0, ways);
    long long repeats = 1;
    int answer = 0;
    for (int used = 1; used <= tents; used++) {
        repeats *= tents - used + 1;
        answer += ways[used] / repeats;
    }
    return answer;
}
