// What the editor reads for <hip/hip_runtime.h>. No compiler ever sees it.
//
// HIP's own header declares its device half only to clang, in a dialect that the editor cannot
// parse. So the device half always comes from here.
#pragma once

#include <hip/hip_runtime_api.h>
#include <lanescope/device.h>
#include <lanescope/library.h>

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define hipLaunchKernelGGL(kernel, grid, block, shared_bytes, stream, ...) \
  kernel<<<grid, block, shared_bytes, stream>>>(__VA_ARGS__)
