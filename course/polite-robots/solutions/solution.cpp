#include <string>
#include <vector>
using namespace std;

const string FACES = "URDL";
const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

vector<string> step(const vector<string>& grid) {
    int rows = grid.size();
    int cols = grid[0].size();
    auto isEmpty = [&](int r, int c) {
        return 0 <= r && r < rows && 0 <= c && c < cols && grid[r][c] == '.';
    };

    vector<vector<int>> wanted(rows, vector<int>(cols));
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == '.') continue;
            int d = FACES.find(grid[r][c]);
            int nr = r + ROW_STEP[d];
            int nc = c + COL_STEP[d];
            if (isEmpty(nr, nc)) wanted[nr][nc]++;
        }
    }

    vector<string> after(rows, string(cols, '.'));
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == '.') continue;
            int d = FACES.find(grid[r][c]);
            int nr = r + ROW_STEP[d];
            int nc = c + COL_STEP[d];
            if (isEmpty(nr, nc) && wanted[nr][nc] == 1) {
                after[nr][nc] = FACES[d];
            } else {
                after[r][c] = FACES[(d + 1) % 4];
            }
        }
    }
    return after;
}

vector<string> solution(vector<string> grid, int seconds) {
    for (int second = 0; second < seconds; second++) {
        grid = step(grid);
    }
    return grid;
}
