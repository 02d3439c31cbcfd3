// Lets a program that was linked against glibc 2.34 or newer start on older systems.
//
// The new start-up code asks for __libc_start_main@GLIBC_2.34 and leaves it to run the program's
// constructors. Every glibc has the older entry point, which wants a function that runs them.

typedef void Initializer(int argc, char** argv, char** environment);
typedef int Main(int argc, char** argv, char** environment);

extern Initializer* __init_array_start[];
extern Initializer* __init_array_end[];

int old_start_main(Main* main, int argc, char** argv, Initializer* init, void (*fini)(void),
                   void (*loader_fini)(void), void* stack_end);
__asm__(".symver old_start_main, __libc_start_main@GLIBC_2.2.5");

static void run_constructors(int argc, char** argv, char** environment) {
  for (Initializer** next = __init_array_start; next < __init_array_end; next++) {
    (*next)(argc, argv, environment);
  }
}

int __wrap___libc_start_main(Main* main, int argc, char** argv, Initializer* init,
                             void (*fini)(void), void (*loader_fini)(void), void* stack_end) {
  return old_start_main(main, argc, argv, init ? init : run_constructors, fini, loader_fini,
                        stack_end);
}
