#include <algorithm>
#include <vector>
using namespace std;

const int IMPOSSIBLE = -1;

int solution(int capacity, vector<vector<int>> days) {
    vector<int> best(capacity + 1, IMPOSSIBLE);
    best[capacity] = 0;
    for (const auto& day : days) {
        int sun = day[0];
        int cost = day[1];
        int value = day[2];
        vector<int> tomorrow(capacity + 1, IMPOSSIBLE);
        for (int battery = 0; battery <= capacity; battery++) {
            int total = best[battery];
            if (total == IMPOSSIBLE) {
                continue;
            }
            int charged = min(battery + sun, capacity) - 1;
            if (charged >= 0) {
                tomorrow[charged] = max(tomorrow[charged], total);
            }
            int drilled = battery - cost - 1;
            if (drilled >= 0) {
                tomorrow[drilled] = max(tomorrow[drilled], total + value);
            }
        }
        best = tomorrow;
    }
    return *max_element(best.begin(), best.end());
}
