#include <algorithm>
#include <vector>
using namespace std;

long long solution(vector<int> signs, long long trips) {
    int ring = 2 * (signs.size() - 1);
    vector<int> firstSeen(ring, -1);
    vector<long long> totals = {0};
    int place = 0;
    int done = 0;
    while (firstSeen[place] < 0) {
        firstSeen[place] = done;
        int distance = signs[min(place, ring - place)];
        totals.push_back(totals[done] + distance);
        place = (place + distance) % ring;
        done++;
    }
    if (trips <= done) return totals[trips];

    int start = firstSeen[place];
    long long laps = (trips - start) / (done - start);
    int rest = (trips - start) % (done - start);
    return laps * (totals[done] - totals[start]) + totals[start + rest];
}
