#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

long long best(const vector<int>& wanted, const vector<int>& served, int i) {
    if (i < 0) {
        return 0;
    }
    long long total = best(wanted, served, i - 1) + abs(wanted[i] - served[i]);
    if (i > 0) {
        int swapped = abs(wanted[i] - served[i - 1]) + abs(wanted[i - 1] - served[i]);
        total = min(total, best(wanted, served, i - 2) + swapped);
    }
    return total;
}

long long solution(vector<int> wanted, vector<int> served) {
    return best(wanted, served, wanted.size() - 1);
}
