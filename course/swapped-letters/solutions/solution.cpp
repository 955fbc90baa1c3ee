#include <string>
#include <unordered_map>
#include <utility>
#include <vector>
using namespace std;

long long solution(vector<string> names) {
    unordered_map<string, int> seen;
    long long pairs = 0;
    for (const string& name : names) {
        for (size_t i = 0; i + 1 < name.size(); i++) {
            if (name[i] == name[i + 1]) continue;
            string typo = name;
            swap(typo[i], typo[i + 1]);
            auto found = seen.find(typo);
            if (found != seen.end()) pairs += found->second;
        }
        seen[name]++;
    }
    return pairs;
}
