#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

long long explore(const vector<vector<int>>& west, const vector<vector<int>>& east, int change,
                  size_t i, size_t j, char last, long long now) {
    if (i == west.size() && j == east.size()) {
        return 0;
    }
    long long best = LLONG_MAX;
    if (i < west.size()) {
        long long done = now + west[i][0] + (last == 'E' ? change : 0);
        best = min(best, done * west[i][1] + explore(west, east, change, i + 1, j, 'W', done));
    }
    if (j < east.size()) {
        long long done = now + east[j][0] + (last == 'W' ? change : 0);
        best = min(best, done * east[j][1] + explore(west, east, change, i, j + 1, 'E', done));
    }
    return best;
}

long long solution(vector<vector<int>> west, vector<vector<int>> east, int change) {
    return explore(west, east, change, 0, 0, ' ', 0);
}
