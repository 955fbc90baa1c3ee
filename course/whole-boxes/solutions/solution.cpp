#include <array>
#include <map>
#include <string>
using namespace std;

long long solution(string beads, string box) {
    array<int, 4> perBox = {};
    for (char bead : box) perBox[bead - 'a']++;
    int anchor = box[0] - 'a';
    array<int, 4> spare = {};
    map<array<int, 4>, int> seen;
    seen[spare] = 1;
    long long pieces = 0;
    for (char bead : beads) {
        spare[bead - 'a']++;
        if (spare[anchor] == perBox[anchor]) {
            for (int colour = 0; colour < 4; colour++) {
                spare[colour] -= perBox[colour];
            }
        }
        pieces += seen[spare];
        seen[spare]++;
    }
    return pieces;
}
