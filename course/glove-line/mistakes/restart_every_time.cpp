#include <string>
#include <vector>
using namespace std;

long long solution(vector<int> sizes, string hands, int k) {
    int n = sizes.size();
    long long stretches = 0;
    for (int left = 0; left < n; left++) {
        int counts[101][2] = {};
        int pairs = 0;
        for (int right = left; right < n; right++) {
            int size = sizes[right];
            int side = hands[right] == 'R';
            if (counts[size][side] < counts[size][1 - side]) {
                pairs++;
            }
            counts[size][side]++;
            if (pairs >= k) {
                stretches += n - right;
                break;
            }
        }
    }
    return stretches;
}
