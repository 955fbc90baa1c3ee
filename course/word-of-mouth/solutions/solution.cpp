#include <functional>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Message = pair<long long, int>;

vector<long long> solution(int n, vector<int> need, vector<vector<int>> friends) {
    vector<vector<pair<int, int>>> links(n);
    for (const auto& row : friends) {
        links[row[0] - 1].push_back({row[1] - 1, row[2]});
        links[row[1] - 1].push_back({row[0] - 1, row[2]});
    }

    vector<long long> believed(n, -1);
    vector<int> heard(n);
    priority_queue<Message, vector<Message>, greater<Message>> messages;
    auto believe = [&](int person, long long time) {
        believed[person] = time;
        for (auto [receiver, delay] : links[person]) {
            messages.push({time + delay, receiver});
        }
    };

    for (int person = 0; person < n; person++) {
        if (need[person] == 0) {
            believe(person, 0);
        }
    }
    while (!messages.empty()) {
        auto [time, person] = messages.top();
        messages.pop();
        heard[person]++;
        if (heard[person] == need[person]) {
            believe(person, time);
        }
    }
    return believed;
}
