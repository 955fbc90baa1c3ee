#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, a, b, g;
  int start[4] = {0, 1, 2, 3};
  int hits[4] = {};
  cin >> n;
  while (n--) {
    cin >> a >> b >> g;
    swap(start[a], start[b]);
    hits[start[g]]++;
  }
  cout << *max_element(hits, hits + 4)
       << "\n";
}
