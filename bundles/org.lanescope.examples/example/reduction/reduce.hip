// Sums numbers on the GPU, then checks the sums on the CPU. It is
// correct as it stands. Take out a barrier and press Debug, and
// Lanescope finds the race.
#include <hip/hip_runtime.h>
#include <stdio.h>
#include <stdlib.h>

constexpr int GROUP_SIZE = 256;
constexpr int GROUPS = 2;
constexpr int COUNT = GROUPS * GROUP_SIZE;

// In each round, the upper half of the numbers that are left takes in
// the lower half. The last work-item ends up with the sum.
__global__ void reduce(const int* numbers, int* sums) {
  __shared__ int partial[GROUP_SIZE];

  int item = threadIdx.x;
  partial[item] = numbers[blockIdx.x * GROUP_SIZE + item];
  __syncthreads();

  for (int half = GROUP_SIZE / 2; half > 0; half /= 2) {
    if (item >= GROUP_SIZE - half) {
      int other = partial[item - half];
      partial[item] += other;
    }
    __syncthreads();  // Remove this barrier.
  }

  if (item == GROUP_SIZE - 1) {
    sums[blockIdx.x] = partial[item];  // The breakpoint
  }
}

// The rest runs on the CPU.

static void check(hipError_t status) {
  if (status != hipSuccess) {
    printf("HIP failed: %s\n", hipGetErrorString(status));
    exit(2);
  }
}

int main() {
  int numbers[COUNT];
  int expected[GROUPS] = {};
  for (int i = 0; i < COUNT; i++) {
    numbers[i] = i + 1;
    expected[i / GROUP_SIZE] += numbers[i];
  }

  int sums[GROUPS];
  int* gpu_numbers;
  int* gpu_sums;
  check(hipMalloc((void**)&gpu_numbers, sizeof numbers));
  check(hipMalloc((void**)&gpu_sums, sizeof sums));
  check(hipMemcpy(gpu_numbers, numbers, sizeof numbers, hipMemcpyHostToDevice));
  reduce<<<GROUPS, GROUP_SIZE>>>(gpu_numbers, gpu_sums);
  check(hipMemcpy(sums, gpu_sums, sizeof sums, hipMemcpyDeviceToHost));
  check(hipFree(gpu_numbers));
  check(hipFree(gpu_sums));

  for (int group = 0; group < GROUPS; group++) {
    if (sums[group] != expected[group]) {
      printf("FAILED: sum %d is %d, not %d\n", group, sums[group], expected[group]);
      return 1;
    }
  }
  printf("passed: all %d sums match the CPU's\n", GROUPS);
  return 0;
}
