// Comes before a C or C++ program that is built with the sanitizers. It includes none of
// the C library's headers, whose names the program may use for itself.
#define register

extern char *moobot_getenv(const char *) __asm__("getenv");
extern int moobot_atoi(const char *) __asm__("atoi");

// The first MOOBOT_SLOTS of the places that the program leaves unset hold the byte
// MOOBOT_BYTE, and the others zero.
static int moobot_slots, moobot_byte;

__attribute__((constructor(101))) static void moobot_start(void) {
  moobot_slots = moobot_atoi(moobot_getenv("MOOBOT_SLOTS"));
  moobot_byte = moobot_atoi(moobot_getenv("MOOBOT_BYTE"));
}

static inline void moobot_fill(int slot, void *variable, __SIZE_TYPE__ size) {
  if (slot < moobot_slots) __builtin_memset(variable, moobot_byte, size);
}

// What a C function returns when it has no return. C allows that if nobody uses the value.
static inline long moobot_result(int slot) {
  long result = 0;
  moobot_fill(slot, &result, sizeof result);
  return result;
}

// MOOBOT_UNSET is one more declarator after a variable's own, so it fits into any declaration.
#ifndef __cplusplus
#define MOOBOT_UNSET(slot, v) *moobot_##slot = (moobot_fill(slot, (void *)&v, sizeof v), (void *)0)
#else
#define MOOBOT_UNSET(slot, v) \
  *moobot_##slot = (moobot_fill(slot, (void *)&v, __is_trivial(__typeof__(v)) ? sizeof v : 0), nullptr)

// The library's own assertion gives neither the index nor the size.
#include <bits/c++config.h>
#include <debug/assertions.h>
extern int moobot_dprintf(int, const char *, ...) __asm__("dprintf");
__attribute__((noreturn, cold)) inline void moobot_subscript(long index, long size) {
  moobot_dprintf(2, "\nmoobot subscript: %ld of %ld\n", index, size);
  __builtin_abort();
}
#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(n) \
  if (__builtin_expect((n) >= this->size(), 0)) moobot_subscript(n, this->size())

// cin >> a[i] writes from inside the library, where the sanitizer does not see it.
extern "C" void __asan_storeN(void *, long);
#define MOOBOT_EXTRACT(symbol, type)                         \
  extern "C" void *__real_##symbol(void *, void *);          \
  extern "C" void *__wrap_##symbol(void *stream, void *to) { \
    __asan_storeN(to, sizeof(type));                         \
    return __real_##symbol(stream, to);                      \
  }
MOOBOT_EXTRACT(_ZNSirsERs, short)
MOOBOT_EXTRACT(_ZNSirsERi, int)
MOOBOT_EXTRACT(_ZNSirsERj, unsigned)
MOOBOT_EXTRACT(_ZNSirsERl, long)
MOOBOT_EXTRACT(_ZNSirsERm, unsigned long)
MOOBOT_EXTRACT(_ZNSirsERx, long long)
MOOBOT_EXTRACT(_ZNSirsERy, unsigned long long)
MOOBOT_EXTRACT(_ZNSirsERf, float)
MOOBOT_EXTRACT(_ZNSirsERd, double)
MOOBOT_EXTRACT(_ZStrsIcSt11char_traitsIcEERSt13basic_istreamIT_T0_ES6_RS3_, char)
#endif
