#include <bits/stdc++.h>
using namespace std;

int main() {
  long long n, length = 3;
  int k = 0;
  cin >> n;
  while (length < n)
    length = 2 * length + ++k + 3;
  for (;; k--) {
    length = (length - k - 3) / 2;
    if (n <= length) continue;
    n -= length;
    if (n <= k + 3) break;
    n -= k + 3;
  }
  cout << (n == 1 ? "m\n" : "o\n");
}
