#include <cstdio>

// number reads one that lies in a range and is followed by a given character.
bool number(int &value, int low, int high, char next) {
    return std::scanf("%9d", &value) == 1 && low <= value && value <= high && std::getchar() == next;
}

int main() {
    int n, value;
    bool valid = number(n, 1, 1000, '\n');
    while (valid && n--) valid = number(value, -100, 100, n ? ' ' : '\n');
    if (valid && std::getchar() == EOF) return 0;
    std::fputs("expected N from 1 to 1000, then a line of N values from -100 to 100\n", stderr);
    return 1;
}
