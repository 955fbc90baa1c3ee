#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

long long weigh(const vector<int>& weights, int rod, int start, int end) {
    if (end - start == 1) {
        return weights[start];
    }
    int middle = (start + end + 1) / 2;
    long long left = weigh(weights, rod, start, middle);
    long long right = weigh(weights, rod, middle, end);
    return 2 * max(left, right) + rod;
}

long long solution(vector<int> weights, int rod) {
    int n = weights.size();
    long long ornaments = accumulate(weights.begin(), weights.end(), 0LL);
    return weigh(weights, rod, 0, n) - ornaments - rod * (n - 1);
}
