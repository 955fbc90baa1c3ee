#include <algorithm>
#include <vector>
using namespace std;

const int MAX_PRESSURE = 1'001'000'000;

int solution(vector<int> sprinklers, vector<vector<int>> plants) {
    sort(sprinklers.begin(), sprinklers.end());
    vector<long long> prefix = {0};
    for (int position : sprinklers) {
        prefix.push_back(prefix.back() + position);
    }

    auto count_below = [&](long long x) -> int {
        return lower_bound(sprinklers.begin(), sprinklers.end(), x) - sprinklers.begin();
    };
    auto enough = [&](long long pressure) {
        for (const auto& plant : plants) {
            int x = plant[0];
            int first = count_below(x - pressure);
            int split = count_below(x);
            int end = count_below(x + pressure);
            long long left = (split - first) * (pressure - x) + (prefix[split] - prefix[first]);
            long long right = (end - split) * (pressure + x) - (prefix[end] - prefix[split]);
            if (left + right < plant[1]) {
                return false;
            }
        }
        return true;
    };

    int low = 1;
    int high = MAX_PRESSURE;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (enough(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
