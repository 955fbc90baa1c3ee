#include <string>
#include <vector>
using namespace std;

vector<int> solution(string rallies, int target) {
    vector<int> points = {0, 0};
    vector<int> games = {0, 0};
    for (char rally : rallies) {
        int winner = rally == 'A' ? 0 : 1;
        bool behind = points[winner] < points[1 - winner];
        points[winner] += behind ? 3 : 1;
        if (points[winner] >= target) {
            games[winner]++;
            points = {0, 0};
        }
    }
    return games;
}
