#include <stdio.h>

int main(void) {
    int n, value, ending = 0, best = -100;
    for (scanf("%d", &n); n-- && scanf("%d", &value) == 1;) {
        ending = ending > 0 ? ending + value : value;
        if (ending > best) best = ending;
    }
    printf("%d\n", best);
}
