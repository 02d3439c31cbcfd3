// Turns each pair of neighbouring samples into its mean and its spread
// on the GPU, then checks the result on the CPU. Press Debug to stop
// where even and odd work-items have parted ways.
#include <hip/hip_runtime.h>
#include <stdio.h>
#include <stdlib.h>

// A wave has 64 lanes on gfx90a and 32 on gfx1030. 144 is a multiple of
// neither, so each workgroup's last wave is only partly launched.
constexpr int GROUP_SIZE = 144;
constexpr int GROUPS = 3;
constexpr int COUNT = GROUPS * GROUP_SIZE;

// Step Into (F5) on a call leads here, and Step Return (F7) leads back.
__device__ int half_of(int value) {
  int halved = value / 2;
  return halved;
}

// Every work-item runs this function, each in one lane of a wave.
__global__ void pairs(const int* samples, int* results) {
  // The workgroup's own fast memory. The LDS view shows it.
  __shared__ int tile[GROUP_SIZE];

  int item = threadIdx.x;
  int index = blockIdx.x * GROUP_SIZE + item;
  tile[item] = samples[index];

  // A barrier: no wave goes on until the whole tile is filled.
  __syncthreads();

  // The lanes of a wave share one program counter, so the wave runs
  // both branches in turn, in the order that the compiler chose: here
  // the else comes first. The Execution Mask view shows who takes part.
  int result;
  if (item % 2 == 1) {
    int left = tile[item - 1];  // Odd lanes only.
    int difference = tile[item] - left;
    result = half_of(difference);
  } else {
    int right = tile[item + 1];  // The breakpoint: even lanes only.
    int sum = tile[item] + right;
    result = half_of(sum);
  }

  // The branches have joined, and all lanes are active again.
  results[index] = result;
}

// The rest runs on the CPU.

static void check(hipError_t status, const char* action) {
  if (status != hipSuccess) {
    printf("Could not %s: %s\n", action, hipGetErrorString(status));
    exit(2);
  }
}

static int count_wrong(const int* samples, const int* results) {
  int wrong = 0;
  for (int i = 0; i < COUNT; i += 2) {
    wrong += results[i] != (samples[i] + samples[i + 1]) / 2;
    wrong += results[i + 1] != (samples[i + 1] - samples[i]) / 2;
  }
  return wrong;
}

int main() {
  int samples[COUNT];
  int results[COUNT];
  for (int i = 0; i < COUNT; i++) {
    samples[i] = 100 + i + 10 * (i % 5);
  }

  int* gpu_samples;
  int* gpu_results;
  check(hipMalloc((void**)&gpu_samples, sizeof samples), "allocate the samples");
  check(hipMalloc((void**)&gpu_results, sizeof results), "allocate the results");
  check(hipMemcpy(gpu_samples, samples, sizeof samples, hipMemcpyHostToDevice), "send the samples");

  pairs<<<GROUPS, GROUP_SIZE>>>(gpu_samples, gpu_results);
  check(hipGetLastError(), "launch the kernel");

  check(hipMemcpy(results, gpu_results, sizeof results, hipMemcpyDeviceToHost), "get the results");
  check(hipFree(gpu_samples), "free the samples");
  check(hipFree(gpu_results), "free the results");

  int wrong = count_wrong(samples, results);
  if (wrong > 0) {
    printf("FAILED: %d of %d results differ from the CPU's\n", wrong, COUNT);
    return 1;
  }
  printf("passed: all %d results match the CPU's\n", COUNT);
  return 0;
}
