#include <algorithm>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct State {
    int row;
    int col;
    int dirt;
    int steps;
};

int solution(vector<string> house, int k) {
    int rows = house.size();
    int cols = house[0].size();
    int start_row = 0;
    while (house[start_row].find('S') == string::npos) {
        start_row++;
    }
    int start_col = house[start_row].find('S');
    vector seen(rows, vector(cols, vector<bool>(k + 1)));
    seen[start_row][start_col][0] = true;
    queue<State> states;
    states.push({start_row, start_col, 0, 0});

    while (!states.empty()) {
        auto [row, col, dirt, steps] = states.front();
        states.pop();
        if (house[row][col] == 'T') {
            return steps;
        }
        for (auto [down, right] : MOVES) {
            int r = row + down;
            int c = col + right;
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                continue;
            }
            char cell = house[r][c];
            if (cell == '#' || (cell == 'C' && dirt > 0)) {
                continue;
            }
            int new_dirt = cell == 'M' ? k : max(dirt - 1, 0);
            if (!seen[r][c][new_dirt]) {
                seen[r][c][new_dirt] = true;
                states.push({r, c, new_dirt, steps + 1});
            }
        }
    }
    return -1;
}
