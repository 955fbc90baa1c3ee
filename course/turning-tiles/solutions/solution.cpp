#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

const unordered_map<char, char> TURNED = {{'q', 'b'}, {'p', 'd'}, {'u', 'n'}, {'w', 'm'}};

int solution(vector<string> words) {
    vector<int> bought(26);
    for (const string& word : words) {
        vector<int> needed(26);
        for (char letter : word) {
            int tile = (TURNED.count(letter) ? TURNED.at(letter) : letter) - 'a';
            needed[tile]++;
            bought[tile] = max(bought[tile], needed[tile]);
        }
    }
    return accumulate(bought.begin(), bought.end(), 0);
}
