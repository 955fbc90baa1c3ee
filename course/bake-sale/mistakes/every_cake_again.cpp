#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

long long solution(vector<vector<int>> cakes) {
    sort(cakes.begin(), cakes.end(), [](const auto& a, const auto& b) { return a[1] > b[1]; });
    int n = cakes.size();
    long long best = LLONG_MAX;
    for (int bought = 0; bought < n; bought++) {
        long long oven = 0;
        long long finish = 0;
        for (int i = 0; i < n; i++) {
            if (i == bought) continue;
            oven += cakes[i][0];
            finish = max(finish, oven + cakes[i][1]);
        }
        best = min(best, finish);
    }
    return best;
}
