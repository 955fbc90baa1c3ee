#include <stack>
#include <vector>
using namespace std;

vector<long long> solution(vector<int> arrive, vector<int> work) {
    int n = arrive.size();
    vector<int> left = work;
    vector<long long> finished(n);
    stack<int> pending;
    long long now = 0;
    auto finishTop = [&]() {
        now += left[pending.top()];
        finished[pending.top()] = now;
        pending.pop();
    };

    for (int request = 0; request < n; request++) {
        int arrival = arrive[request];
        while (!pending.empty() && now + left[pending.top()] <= arrival) finishTop();
        if (!pending.empty()) left[pending.top()] -= arrival - now;
        now = arrival;
        pending.push(request);
    }
    while (!pending.empty()) finishTop();
    return finished;
}
