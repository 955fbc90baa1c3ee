#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  for (int g = 1; cin >> n && n; g++) {
    vector<string> name(n), paper(n);
    for (int i = 0; i < n; i++) {
      cin >> name[i];
      paper[i].resize(n);
      for (int j = 1; j < n; j++)
        cin >> paper[i][j];
    }
    if (g > 1) cout << "\n";
    cout << "Group " << g << "\n";
    bool any = false;
    for (int i = 0; i < n; i++)
      for (int j = 1; j < n; j++)
        if (paper[i][j] == 'N') {
          cout << name[(i - j + n) % n]
               << " was nasty about "
               << name[i] << "\n";
          any = true;
        }
    if (!any)
      cout << "Nobody was nasty\n";
  }
}
