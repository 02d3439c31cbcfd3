// Sharpens an image on the GPU, then checks the result on the CPU. It is
// written as libraries are: with templates, lambdas and inlined calls.
// Two pixels of the image are dead. Press Debug, and find them.

#include <hip/hip_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define INLINE __host__ __device__ __forceinline__

// A workgroup sharpens one tile. The tiles lie one below the other.
constexpr int COLUMNS = 16;
constexpr int ROWS = 8;
constexpr int TILES = 6;
constexpr int PIXELS = TILES * ROWS * COLUMNS;

enum class Edge { Zero, Repeat };

template <typename T>
struct Range {
  T low;
  T high;
};

template <typename T>
struct Pixel {
  int2 at;
  T before;
};

// A weighted sum of a pixel and the others near it in its row.
template <int... Weights>
struct Taps {
  static constexpr int RADIUS = sizeof...(Weights) / 2;

  template <typename T>
  INLINE static T apply(const T* centre, auto adjust) {
    const int weights[] = {Weights...};
    T sum = 0;
    for (int offset = -RADIUS; offset <= RADIUS; offset++) {
      sum += weights[RADIUS + offset] * centre[offset];
    }
    return adjust(sum);
  }
};

template <typename T, typename Weights, Edge Border>
struct Filter {
  using Value = T;
  static constexpr int HALO = Weights::RADIUS;

  Range<T> limits;

  INLINE static T sample(const T* row, int x) {
    int nearest = x < 0 ? 0 : x < COLUMNS ? x : COLUMNS - 1;
    return nearest == x || Border == Edge::Repeat ? row[nearest] : 0;
  }

  INLINE T operator()(const Pixel<T>& pixel, const T* centre) const {
    Range<T> range = limits;
    return Weights::apply(centre, [range, pixel](T sum) {
      T v = (pixel.before + sum) / 2;
      bool dark = v < range.low;  // The breakpoint: hover over v.
      T kept = dark ? range.low : v;
      return kept < range.high ? kept : range.high;
    });
  }
};

template <typename F, typename T = typename F::Value>
__global__ void sharpen(F filter, const T* image, T* result) {
  // Each row has room for the pixels beyond its ends.
  __shared__ T tile[ROWS][COLUMNS + 2 * F::HALO];

  int x = threadIdx.x;
  int y = threadIdx.y;
  int start = (blockIdx.x * ROWS + y) * COLUMNS;
  for (int cell = x; cell < COLUMNS + 2 * F::HALO; cell += COLUMNS) {
    tile[y][cell] = F::sample(image + start, cell - F::HALO);
  }
  __syncthreads();

  const T* centre = &tile[y][x + F::HALO];
  Pixel<T> pixel{.at = {x, y}, .before = *centre};
  result[start + x] = filter(pixel, centre);
}

// The rest runs on the CPU.

using Sharpener = Filter<float, Taps<-1, 3, -1>, Edge::Repeat>;

static void check(hipError_t status, const char* action) {
  if (status != hipSuccess) {
    printf("Could not %s: %s\n", action, hipGetErrorString(status));
    exit(2);
  }
}

static void draw(float* image) {
  for (int i = 0; i < PIXELS; i++) {
    image[i] = 100 + i % COLUMNS * 1.5f + i / COLUMNS;
  }
  image[(0 * ROWS + 0) * COLUMNS + 6] = 0;
  image[(3 * ROWS + 5) * COLUMNS + 9] = 0;
}

static int count_wrong(Sharpener filter, const float* image, const float* result) {
  int wrong = 0;
  for (int i = 0; i < PIXELS; i++) {
    int x = i % COLUMNS;
    const float* row = image + i - x;
    float near[] = {filter.sample(row, x - 1), row[x], filter.sample(row, x + 1)};
    wrong += result[i] != filter({{x, i / COLUMNS % ROWS}, row[x]}, near + 1);
  }
  return wrong;
}

int main() {
  float image[PIXELS];
  float result[PIXELS];
  draw(image);

  float* gpu_image;
  float* gpu_result;
  check(hipMalloc((void**)&gpu_image, sizeof image), "allocate the image");
  check(hipMalloc((void**)&gpu_result, sizeof result), "allocate the result");
  check(hipMemcpy(gpu_image, image, sizeof image, hipMemcpyHostToDevice), "send the image");

  Sharpener filter{{0, 255}};
  sharpen<<<TILES, dim3(COLUMNS, ROWS)>>>(filter, (const float*)gpu_image, gpu_result);
  check(hipGetLastError(), "launch the kernel");

  check(hipMemcpy(result, gpu_result, sizeof result, hipMemcpyDeviceToHost), "get the result");
  check(hipFree(gpu_image), "free the image");
  check(hipFree(gpu_result), "free the result");

  int wrong = count_wrong(filter, image, result);
  if (wrong > 0) {
    printf("FAILED: %d of %d pixels differ from the CPU's\n", wrong, PIXELS);
    return 1;
  }
  printf("passed: all %d pixels match the CPU's\n", PIXELS);
  return 0;
}
