// What the editor reads for <hip/hip_runtime_api.h>. No compiler ever sees it.
//
// With HIP's headers on the project's include path, the whole runtime API comes from them.
// Without, the editor knows its most used part.
#pragma once

typedef decltype(sizeof 0) size_t;

#ifdef __LANESCOPE_HIP_INSTALLED__
// Without __HIP__, HIP's headers are plain C++.
#undef __HIP__
#include_next <hip/hip_runtime_api.h>
#include_next <hip/hip_vector_types.h>
#define __HIP__ 1
#else
#include <lanescope/runtime.h>
#include <lanescope/vectors.h>
#endif
