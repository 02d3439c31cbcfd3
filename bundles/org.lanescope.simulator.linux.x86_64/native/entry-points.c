// The exported HIP functions. All logic is in the engine, so nearly all of them are the same.
#include "engine.h"

#include <stddef.h>

// Passes on the six integer registers and the first two stack words, whatever the real signature
// is: the calling convention makes it harmless to read more arguments than the caller gave.
#define FORWARD(name)                                                                          \
  uint64_t name(uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t f,        \
                uint64_t g, uint64_t h) {                                                      \
    return call_engine(#name, (const uint64_t[ARGUMENT_WORDS]){a, b, c, d, e, f, g, h});       \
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
