#include <string>
#include <vector>
using namespace std;

bool mixedUp(const string& a, const string& b) {
    if (a.size() != b.size() || a == b) return false;
    size_t i = 0;
    while (a[i] == b[i]) i++;
    if (i + 1 == a.size() || a[i] != b[i + 1] || a[i + 1] != b[i]) return false;
    return a.substr(i + 2) == b.substr(i + 2);
}

long long solution(vector<string> names) {
    long long pairs = 0;
    for (size_t i = 0; i < names.size(); i++) {
        for (size_t j = 0; j < i; j++) {
            if (mixedUp(names[i], names[j])) pairs++;
        }
    }
    return pairs;
}
