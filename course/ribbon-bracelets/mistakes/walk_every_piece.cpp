#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(string ribbon, vector<vector<int>> pieces) {
    vector<int> stripes;
    for (const auto& piece : pieces) {
        int left = piece[0];
        int right = piece[1];
        int count = 0;
        for (int i = left; i < right; i++) {
            if (ribbon[i - 1] != ribbon[i]) {
                count++;
            }
        }
        if (ribbon[left - 1] != ribbon[right - 1]) {
            count++;
        }
        stripes.push_back(max(count, 1));
    }
    return stripes;
}
