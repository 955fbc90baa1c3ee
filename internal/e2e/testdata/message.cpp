// The usual solution, with cin and printf: BenchmarkSolve's baseline.
#include <cstdio>
#include <iostream>
#include <string>
using namespace std;

int main() {
    string name[20];
    char mark[20][20];
    int n;
    for (int group = 1; cin >> n && n != 0; group++) {
        for (int i = 0; i < n; i++) {
            cin >> name[i];
            for (int j = 1; j < n; j++) cin >> mark[i][j];
        }
        if (group > 1) printf("\n");
        printf("Group %d\n", group);
        bool any = false;
        for (int i = 0; i < n; i++)
            for (int j = 1; j < n; j++)
                if (mark[i][j] == 'N') {
                    printf("%s was nasty about %s\n", name[(i - j + n) % n].c_str(), name[i].c_str());
                    any = true;
                }
        if (!any) printf("Nobody was nasty\n");
    }
}
