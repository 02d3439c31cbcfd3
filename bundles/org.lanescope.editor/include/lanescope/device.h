// HIP's device functions and built-in variables, declared for the editor alone. Templates stand
// for families of overloads.
#pragma once

struct __hip_coordinates {
  unsigned x, y, z;
  operator dim3() const;
};

/// The work-item's place in its workgroup.
extern const __hip_coordinates threadIdx;
/// The workgroup's place in the grid.
extern const __hip_coordinates blockIdx;
/// The size of a workgroup, in work-items.
extern const __hip_coordinates blockDim;
/// The size of the grid, in workgroups.
extern const __hip_coordinates gridDim;
/// The lanes of a wave: 32 or 64, depending on the architecture.
extern const int warpSize;

extern const unsigned hipThreadIdx_x, hipThreadIdx_y, hipThreadIdx_z;
extern const unsigned hipBlockIdx_x, hipBlockIdx_y, hipBlockIdx_z;
extern const unsigned hipBlockDim_x, hipBlockDim_y, hipBlockDim_z;
extern const unsigned hipGridDim_x, hipGridDim_y, hipGridDim_z;

// Barriers and fences

void __syncthreads();
int __syncthreads_and(int predicate);
int __syncthreads_or(int predicate);
int __syncthreads_count(int predicate);
void __syncwarp(unsigned long long mask = ~0ull);
void __threadfence();
void __threadfence_block();
void __threadfence_system();

// Across the lanes of a wave

unsigned __lane_id();
unsigned long long __activemask();
unsigned long long __ballot(int predicate);
unsigned long long __ballot_sync(unsigned long long mask, int predicate);
int __all(int predicate);
int __all_sync(unsigned long long mask, int predicate);
int __any(int predicate);
int __any_sync(unsigned long long mask, int predicate);

#define __LANESCOPE_SHUFFLE(name)                                    \
  template <class T> T name(T value, int lane, int width = warpSize); \
  template <class T> T name##_sync(unsigned long long mask, T value, int lane, int width = warpSize);
__LANESCOPE_SHUFFLE(__shfl)
__LANESCOPE_SHUFFLE(__shfl_up)
__LANESCOPE_SHUFFLE(__shfl_down)
__LANESCOPE_SHUFFLE(__shfl_xor)

// Atomics

#define __LANESCOPE_ATOMIC(name)                          \
  template <class T, class V> T name(T* address, V value); \
  template <class T, class V> T name##_system(T* address, V value);
__LANESCOPE_ATOMIC(atomicAdd)
__LANESCOPE_ATOMIC(atomicSub)
__LANESCOPE_ATOMIC(atomicMin)
__LANESCOPE_ATOMIC(atomicMax)
__LANESCOPE_ATOMIC(atomicAnd)
__LANESCOPE_ATOMIC(atomicOr)
__LANESCOPE_ATOMIC(atomicXor)
__LANESCOPE_ATOMIC(atomicInc)
__LANESCOPE_ATOMIC(atomicDec)
__LANESCOPE_ATOMIC(atomicExch)
template <class T, class V> T unsafeAtomicAdd(T* address, V value);
template <class T, class E, class V> T atomicCAS(T* address, E expected, V value);
template <class T, class E, class V> T atomicCAS_system(T* address, E expected, V value);

enum {
  __HIP_MEMORY_SCOPE_SINGLETHREAD = 1,
  __HIP_MEMORY_SCOPE_WAVEFRONT,
  __HIP_MEMORY_SCOPE_WORKGROUP,
  __HIP_MEMORY_SCOPE_AGENT,
  __HIP_MEMORY_SCOPE_SYSTEM,
};
template <class T> T __hip_atomic_load(const T* address, int order, int scope);
template <class T, class V> void __hip_atomic_store(T* address, V value, int order, int scope);
template <class T, class V> T __hip_atomic_exchange(T* address, V value, int order, int scope);
template <class T, class V> T __hip_atomic_fetch_add(T* address, V value, int order, int scope);

// Bits and integers

unsigned __popc(unsigned), __popcll(unsigned long long);
unsigned __ffs(unsigned), __ffsll(unsigned long long);
int __clz(int), __clzll(long long);
unsigned __brev(unsigned);
unsigned long long __brevll(unsigned long long);
unsigned __byte_perm(unsigned low, unsigned high, unsigned selector);
int __mul24(int, int), __mulhi(int, int);
unsigned __umul24(unsigned, unsigned), __umulhi(unsigned, unsigned);
long long __mul64hi(long long, long long);
unsigned long long __umul64hi(unsigned long long, unsigned long long);

int __float_as_int(float);
unsigned __float_as_uint(float);
float __int_as_float(int), __uint_as_float(unsigned);
long long __double_as_longlong(double);
double __longlong_as_double(long long);

// Fast floating point

float __sinf(float), __cosf(float), __tanf(float), __expf(float), __exp10f(float);
float __logf(float), __log2f(float), __log10f(float), __saturatef(float);
float __frcp_rn(float), __fsqrt_rn(float), __frsqrt_rn(float);
float __powf(float, float), __fdividef(float, float), __fmaf_rn(float, float, float);
float __fadd_rn(float, float), __fsub_rn(float, float);
float __fmul_rn(float, float), __fdiv_rn(float, float);
int __float2int_rn(float), __float2int_rz(float), __float2int_ru(float), __float2int_rd(float);

template <class A, class B> auto min(A a, B b) -> decltype(a + b);
template <class A, class B> auto max(A a, B b) -> decltype(a + b);
template <class T> T __ldg(const T* address);
long long clock64(), wall_clock64();
