#include <algorithm>
#include <vector>
using namespace std;

long long solution(vector<int> signs, long long trips) {
    int ring = 2 * (signs.size() - 1);
    int place = 0;
    long long total = 0;
    for (long long trip = 0; trip < trips; trip++) {
        int distance = signs[min(place, ring - place)];
        total += distance;
        place = (place + distance) % ring;
    }
    return total;
}
