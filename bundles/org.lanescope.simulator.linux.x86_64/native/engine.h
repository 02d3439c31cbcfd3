// The connection to the Lanescope engine. Its other end is the Java class Connection.
#pragma once

#include <stdint.h>

// As many as the longest signature has, that of hipExtModuleLaunchKernel.
enum { ARGUMENT_WORDS = 14 };

// Has the engine carry out the named HIP function, and returns that function's result.
__attribute__((visibility("hidden"))) uint64_t call_engine(const char *name,
                                                           const uint64_t words[ARGUMENT_WORDS]);
