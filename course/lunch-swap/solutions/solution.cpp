#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

long long solution(vector<int> wanted, vector<int> served) {
    int n = wanted.size();
    vector<long long> best(n + 1);
    for (int i = 0; i < n; i++) {
        best[i + 1] = best[i] + abs(wanted[i] - served[i]);
        if (i > 0) {
            int swapped = abs(wanted[i] - served[i - 1]) + abs(wanted[i - 1] - served[i]);
            best[i + 1] = min(best[i + 1], best[i - 1] + swapped);
        }
    }
    return best[n];
}
