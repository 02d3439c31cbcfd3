// The part of the C library that HIP gives every kernel with no #include, declared for the editor
// alone.
#pragma once

typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t;
typedef unsigned long uint64_t;
typedef unsigned long uintptr_t;

#ifndef assert
#define assert(condition) ((void)(condition))
#endif

#define __LANESCOPE_MATH1(name) double name(double); float name##f(float);
#define __LANESCOPE_MATH2(name) double name(double, double); float name##f(float, float);

extern "C" {
int printf(const char* format, ...);
void* malloc(size_t bytes);
void free(void* memory);
void* memcpy(void* to, const void* from, size_t bytes);
void* memset(void* to, int byte, size_t bytes);
void abort() __attribute__((noreturn));
void exit(int status) __attribute__((noreturn));
int abs(int);

__LANESCOPE_MATH1(sqrt) __LANESCOPE_MATH1(rsqrt) __LANESCOPE_MATH1(cbrt) __LANESCOPE_MATH1(fabs)
__LANESCOPE_MATH1(exp) __LANESCOPE_MATH1(exp2) __LANESCOPE_MATH1(expm1) __LANESCOPE_MATH1(erf)
__LANESCOPE_MATH1(log) __LANESCOPE_MATH1(log2) __LANESCOPE_MATH1(log10) __LANESCOPE_MATH1(log1p)
__LANESCOPE_MATH1(sin) __LANESCOPE_MATH1(cos) __LANESCOPE_MATH1(tan)
__LANESCOPE_MATH1(asin) __LANESCOPE_MATH1(acos) __LANESCOPE_MATH1(atan)
__LANESCOPE_MATH1(sinh) __LANESCOPE_MATH1(cosh) __LANESCOPE_MATH1(tanh)
__LANESCOPE_MATH1(floor) __LANESCOPE_MATH1(ceil) __LANESCOPE_MATH1(trunc)
__LANESCOPE_MATH1(round) __LANESCOPE_MATH1(rint)
__LANESCOPE_MATH2(pow) __LANESCOPE_MATH2(fmod) __LANESCOPE_MATH2(atan2) __LANESCOPE_MATH2(hypot)
__LANESCOPE_MATH2(fmin) __LANESCOPE_MATH2(fmax) __LANESCOPE_MATH2(copysign)
double fma(double, double, double);
float fmaf(float, float, float);
}
