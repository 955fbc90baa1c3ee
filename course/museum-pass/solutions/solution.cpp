#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> shows, int days) {
    sort(shows.begin(), shows.end(), [](const auto& a, const auto& b) { return a[1] < b[1]; });
    int passes = 0;
    int validUntil = 0;
    for (const auto& show : shows) {
        if (show[0] > validUntil) {
            passes++;
            validUntil = show[1] + days - 1;
        }
    }
    return passes;
}
