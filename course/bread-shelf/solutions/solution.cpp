#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

long long solution(vector<int> baked, vector<int> wanted, int life) {
    int n = baked.size();
    vector<int> left = baked;
    queue<int> shelf;
    long long wasted = 0;
    for (int today = 0; today < n; today++) {
        shelf.push(today);
        int orders = wanted[today];
        while (!shelf.empty() && orders > 0) {
            int oldest = shelf.front();
            int sold = min(orders, left[oldest]);
            orders -= sold;
            left[oldest] -= sold;
            if (left[oldest] == 0) shelf.pop();
        }
        if (!shelf.empty() && today - shelf.front() + 1 == life) {
            wasted += left[shelf.front()];
            shelf.pop();
        }
    }
    return wasted;
}
