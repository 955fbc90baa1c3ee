#include <algorithm>
#include <functional>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

template <typename T>
using MinHeap = priority_queue<T, vector<T>, greater<T>>;

vector<int> solution(vector<int> arrive, vector<int> urgency, int visit, int cap) {
    int n = arrive.size();
    MinHeap<pair<int, int>> rising;
    MinHeap<int> capped;
    vector<int> order;
    int now = 0;
    int arrived = 0;
    for (int call = 0; call < n; call++) {
        if (rising.empty() && capped.empty()) now = max(now, arrive[arrived]);
        while (arrived < n && arrive[arrived] <= now) {
            rising.push({arrive[arrived] - urgency[arrived], arrived});
            arrived++;
        }
        while (!rising.empty() && now - rising.top().first >= cap) {
            capped.push(rising.top().second);
            rising.pop();
        }
        if (!capped.empty()) {
            order.push_back(capped.top());
            capped.pop();
        } else {
            order.push_back(rising.top().second);
            rising.pop();
        }
        now += visit;
    }
    return order;
}
