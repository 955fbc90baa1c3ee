#include <algorithm>
#include <vector>
using namespace std;

const long long INF = 1'000'000'000'000'000'000;

vector<long long> people_from(const vector<vector<int>>& vehicles) {
    int count = vehicles.size();
    vector<long long> people(count + 1);
    for (int i = count - 1; i >= 0; i--) {
        people[i] = people[i + 1] + vehicles[i][1];
    }
    return people;
}

long long solution(vector<vector<int>> west, vector<vector<int>> east, int change) {
    int n = west.size();
    int m = east.size();
    vector<long long> west_people = people_from(west);
    vector<long long> east_people = people_from(east);
    vector<vector<long long>> by_west(n + 1, vector<long long>(m + 1, INF));
    vector<vector<long long>> by_east(n + 1, vector<long long>(m + 1, INF));
    by_west[0][0] = 0;
    by_east[0][0] = 0;

    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            long long waiting = west_people[i] + east_people[j];
            if (i < n) {
                long long ready = min(by_west[i][j], by_east[i][j] + change * waiting);
                by_west[i + 1][j] = ready + west[i][0] * waiting;
            }
            if (j < m) {
                long long ready = min(by_east[i][j], by_west[i][j] + change * waiting);
                by_east[i][j + 1] = ready + east[j][0] * waiting;
            }
        }
    }
    return min(by_west[n][m], by_east[n][m]);
}
