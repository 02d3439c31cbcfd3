// The exported HIP functions. All logic is in the engine, so nearly all of them are the same.
#include "engine.h"

#include <stddef.h>
#include <string.h>

// What follows the six integer registers is on the stack, structures passed by value included.
struct stack_words {
  uint64_t word[ARGUMENT_WORDS - 6];
};

static __attribute__((noinline)) uint64_t forward(uint64_t a, uint64_t b, uint64_t c, uint64_t d,
                                                  uint64_t e, uint64_t f, const char *name,
                                                  const struct stack_words *rest) {
  uint64_t words[ARGUMENT_WORDS] = {a, b, c, d, e, f};
  memcpy(&words[6], rest, sizeof *rest);
  return call_engine(name, words);
}

// The same for every signature: the calling convention makes it harmless to read more arguments
// than the caller gave.
#define FORWARD(name)                                                                   \
  uint64_t name(uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t f, \
                struct stack_words rest) {                                              \
    return forward(a, b, c, d, e, f, #name, &rest);                                     \
  }

#include "forwarded.h"

enum { SUCCESS = 0, INVALID_CONFIGURATION = 9, MISSING_CONFIGURATION = 52 };

// A launch pushes its <<<configuration>>> before it evaluates its arguments, which may launch too.
enum { MAX_NESTED_LAUNCHES = 16 };

struct dim3 {
  uint32_t x, y, z;
};

static __thread struct configuration {
  struct dim3 grid, block;
  size_t shared_bytes;
  void *stream;
} configurations[MAX_NESTED_LAUNCHES];

static __thread int depth;

int __hipPushCallConfiguration(struct dim3 grid, struct dim3 block, size_t shared_bytes,
                               void *stream) {
  if (depth == MAX_NESTED_LAUNCHES) {
    return INVALID_CONFIGURATION;
  }
  configurations[depth++] = (struct configuration){grid, block, shared_bytes, stream};
  return SUCCESS;
}

int __hipPopCallConfiguration(struct dim3 *grid, struct dim3 *block, size_t *shared_bytes,
                              void **stream) {
  if (depth == 0) {
    return MISSING_CONFIGURATION;
  }
  const struct configuration *top = &configurations[--depth];
  *grid = top->grid;
  *block = top->block;
  *shared_bytes = top->shared_bytes;
  *stream = top->stream;
  return SUCCESS;
}

// The compilers of early ROCm 5 call these for _Float16 on the host, too often to ask the engine.
union binary32 {
  float value;
  uint32_t bits;
};

enum { INFINITY_16 = 0x7c00, NAN_16 = 0x7e00, SIGN_16 = 0x8000, INFINITY_32 = 0x7f800000 };

float __gnu_h2f_ieee(uint16_t half) {
  union binary32 wide = {.bits = (half & ~SIGN_16) << 13};
  wide.value *= 0x1p112f;
  wide.bits |= (half & INFINITY_16) == INFINITY_16 ? INFINITY_32 : 0;
  return half & SIGN_16 ? -wide.value : wide.value;
}

uint16_t __gnu_f2h_ieee(float value) {
  uint16_t sign = __builtin_signbit(value) ? SIGN_16 : 0;
  union binary32 size = {__builtin_fabsf(value)};
  if (!(size.value < 65520)) {
    return sign | (size.bits > INFINITY_32 ? NAN_16 : INFINITY_16);
  }
  // Adding a power of two that is 13 bits larger, and taking it away, rounds to a half's precision.
  union binary32 unit = {size.value < 0x1p-14f ? 0.5f : size.value * 0x1p13f};
  unit.bits &= INFINITY_32;
  size.value = (size.value + unit.value - unit.value) * 0x1p-112f;
  return sign | size.bits >> 13;
}
