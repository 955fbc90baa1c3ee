#include <algorithm>
#include <vector>
using namespace std;

vector<int> solution(vector<int> arrive, vector<int> urgency, int visit, int cap) {
    int n = arrive.size();
    vector<int> waiting;
    vector<int> order;
    int now = 0;
    int arrived = 0;
    auto score = [&](int i) { return min(cap, urgency[i] + now - arrive[i]); };
    for (int call = 0; call < n; call++) {
        if (waiting.empty()) now = max(now, arrive[arrived]);
        while (arrived < n && arrive[arrived] <= now) waiting.push_back(arrived++);
        auto best = waiting.begin();
        for (auto it = waiting.begin(); it != waiting.end(); ++it) {
            if (score(*it) > score(*best)) best = it;
        }
        order.push_back(*best);
        waiting.erase(best);
        now += visit;
    }
    return order;
}
