#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

int solution(vector<int> sprinklers, vector<vector<int>> plants) {
    int low = 1;
    int high = 1'001'000'000;
    while (low < high) {
        int middle = low + (high - low) / 2;
        bool enough = true;
        for (const auto& plant : plants) {
            long long water = 0;
            for (int position : sprinklers) {
                water += max(0, middle - abs(position - plant[0]));
            }
            if (water < plant[1]) {
                enough = false;
                break;
            }
        }
        if (enough) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
