#include <algorithm>
#include <vector>
using namespace std;

int explore(int capacity, const vector<vector<int>>& days, size_t day, int battery, int total) {
    if (battery < 0) {
        return -1;
    }
    if (day == days.size()) {
        return total;
    }
    int charged = min(battery + days[day][0], capacity) - 1;
    int drilled = battery - days[day][1] - 1;
    return max(explore(capacity, days, day + 1, charged, total),
               explore(capacity, days, day + 1, drilled, total + days[day][2]));
}

int solution(int capacity, vector<vector<int>> days) {
    return explore(capacity, days, 0, capacity, 0);
}
