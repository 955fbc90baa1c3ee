#include <string>
using namespace std;

long long solution(string beads, string box) {
    int perBox[4] = {};
    for (char bead : box) perBox[bead - 'a']++;
    int n = beads.size();
    int size = box.size();
    long long pieces = 0;
    for (int start = 0; start < n; start++) {
        int count[4] = {};
        for (int end = start; end < n; end++) {
            count[beads[end] - 'a']++;
            int boxes = (end - start + 1) / size;
            bool works = true;
            for (int colour = 0; colour < 4; colour++) {
                if (count[colour] != boxes * perBox[colour]) works = false;
            }
            if (works) pieces++;
        }
    }
    return pieces;
}
