#include <algorithm>
#include <vector>
using namespace std;

long long solution(vector<vector<int>> cakes) {
    sort(cakes.begin(), cakes.end(), [](const auto& a, const auto& b) { return a[1] > b[1]; });
    int n = cakes.size();
    vector<long long> ready(n);
    int oven = 0;
    for (int i = 0; i < n; i++) {
        oven += cakes[i][0];
        ready[i] = oven + cakes[i][1];
    }

    vector<long long> latestFrom(n + 1);
    for (int i = n - 1; i >= 0; i--) {
        latestFrom[i] = max(ready[i], latestFrom[i + 1]);
    }

    long long best = latestFrom[0];
    long long latestBefore = 0;
    for (int i = 0; i < n; i++) {
        best = min(best, max(latestBefore, latestFrom[i + 1] - cakes[i][0]));
        latestBefore = max(latestBefore, ready[i]);
    }
    return best;
}
