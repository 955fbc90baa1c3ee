#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<int> shyness, int invitations) {
    sort(shyness.begin(), shyness.end());
    int uninvited = shyness.size() - invitations;
    int dancing = invitations;
    for (int i = 0; i < uninvited; i++) {
        if (shyness[i] <= dancing) dancing++;
    }
    return dancing;
}
