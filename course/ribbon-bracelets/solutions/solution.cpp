#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<int> solution(string ribbon, vector<vector<int>> pieces) {
    vector<int> borders(ribbon.size() + 1);
    for (size_t i = 1; i < ribbon.size(); i++) {
        borders[i + 1] = borders[i] + (ribbon[i - 1] != ribbon[i]);
    }

    vector<int> stripes;
    for (const auto& piece : pieces) {
        int left = piece[0];
        int right = piece[1];
        int count = borders[right] - borders[left];
        if (ribbon[left - 1] != ribbon[right - 1]) {
            count++;
        }
        stripes.push_back(max(count, 1));
    }
    return stripes;
}
