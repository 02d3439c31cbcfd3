// HIP's vector types, such as float4, declared for the editor alone.
#pragma once

#define __LANESCOPE_VECTORS(name, T)     \
  struct name##1 { T x; };               \
  struct name##2 { T x, y; };            \
  struct name##3 { T x, y, z; };         \
  struct name##4 { T x, y, z, w; };      \
  name##1 make_##name##1(T x);           \
  name##2 make_##name##2(T x, T y);      \
  name##3 make_##name##3(T x, T y, T z); \
  name##4 make_##name##4(T x, T y, T z, T w);

__LANESCOPE_VECTORS(char, char)
__LANESCOPE_VECTORS(uchar, unsigned char)
__LANESCOPE_VECTORS(short, short)
__LANESCOPE_VECTORS(ushort, unsigned short)
__LANESCOPE_VECTORS(int, int)
__LANESCOPE_VECTORS(uint, unsigned)
__LANESCOPE_VECTORS(long, long)
__LANESCOPE_VECTORS(ulong, unsigned long)
__LANESCOPE_VECTORS(longlong, long long)
__LANESCOPE_VECTORS(ulonglong, unsigned long long)
__LANESCOPE_VECTORS(float, float)
__LANESCOPE_VECTORS(double, double)
