#include <algorithm>
#include <cstdlib>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int solution(vector<string> garden) {
    int rows = garden.size();
    int cols = garden[0].size();
    int start_row = 0;
    while (garden[start_row].find('S') == string::npos) {
        start_row++;
    }
    int start_col = garden[start_row].find('S');
    vector<vector<int>> steps(rows, vector<int>(cols, -1));
    steps[start_row][start_col] = 0;
    queue<pair<int, int>> cells;
    cells.push({start_row, start_col});

    int best = 0;
    while (!cells.empty()) {
        auto [row, col] = cells.front();
        cells.pop();
        int crow = abs(row - start_row) + abs(col - start_col);
        best = max(best, steps[row][col] - crow);
        for (auto [down, right] : MOVES) {
            int r = row + down;
            int c = col + right;
            bool inside = 0 <= r && r < rows && 0 <= c && c < cols;
            if (inside && garden[r][c] != '#' && steps[r][c] == -1) {
                steps[r][c] = steps[row][col] + 1;
                cells.push({r, c});
            }
        }
    }
    return best;
}
