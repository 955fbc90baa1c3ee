#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    srand(atoi(argv[1]));
    int n = 4 + rand() % 20, highest = rand() % 4 ? 100 : -1;
    printf("%d\n", n);
    while (n--) printf("%d%c", rand() % (highest + 101) - 100, n ? ' ' : '\n');
}
