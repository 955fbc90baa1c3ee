#include <string>
#include <vector>
using namespace std;

const int MAX_SIZE = 100;

long long solution(vector<int> sizes, string hands, int k) {
    int counts[MAX_SIZE + 1][2] = {};
    int pairs = 0;
    int left = 0;
    long long stretches = 0;
    for (size_t right = 0; right < sizes.size(); right++) {
        int size = sizes[right];
        int side = hands[right] == 'L' ? 0 : 1;
        if (counts[size][side] < counts[size][1 - side]) {
            pairs++;
        }
        counts[size][side]++;

        while (pairs >= k) {
            size = sizes[left];
            side = hands[left] == 'L' ? 0 : 1;
            counts[size][side]--;
            if (counts[size][side] < counts[size][1 - side]) {
                pairs--;
            }
            left++;
        }
        stretches += left;
    }
    return stretches;
}
