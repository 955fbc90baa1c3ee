#include <vector>
using namespace std;

vector<long long> solution(vector<int> arrive, vector<int> work) {
    int n = arrive.size();
    vector<long long> finished(n);
    vector<int> pending;
    int next = 0;
    for (long long now = arrive[0]; next < n || !pending.empty(); now++) {
        while (next < n && arrive[next] == now) pending.push_back(next++);
        if (!pending.empty() && --work[pending.back()] == 0) {
            finished[pending.back()] = now + 1;
            pending.pop_back();
        }
    }
    return finished;
}
