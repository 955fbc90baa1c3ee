#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

int explore(const vector<int>& jumps, const vector<int>& points, vector<int>& afloat, int index) {
    int pad = afloat[index];
    afloat.erase(afloat.begin() + index);
    int remaining = afloat.size();
    int best = 0;
    for (int target : {index - jumps[pad], index + jumps[pad] - 1}) {
        if (0 <= target && target < remaining) {
            best = max(best, explore(jumps, points, afloat, target));
        }
    }
    afloat.insert(afloat.begin() + index, pad);
    return points[pad] + best;
}

int solution(vector<int> jumps, vector<int> points, int start) {
    vector<int> afloat(jumps.size());
    iota(afloat.begin(), afloat.end(), 0);
    return explore(jumps, points, afloat, start - 1);
}
