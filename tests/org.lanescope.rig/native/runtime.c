// What the ROCm runtime does inside a process, as far as a debugger can see it: it announces itself
// to the driver, maps GPU memory, and keeps the list of code objects. The other end is HipRuntime.
#include "engine.h"

#include <link.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { DEBUG_INTERFACE_VERSION = 10, HIP_NOT_INITIALIZED = 3, RETRY_MICROSECONDS = 200 };

// The answer to a call that has to wait. Asking again lets other threads make calls meanwhile.
static const uint64_t BUSY = UINT64_MAX;

uint64_t call_rig(const char *name, const uint64_t words[ARGUMENT_WORDS]);

static __attribute__((noinline)) void loader_breakpoint(void) { __asm__ volatile("" ::: "memory"); }

static volatile struct r_debug debug;

// The rig writes this during a call that loads or unloads code.
static struct link_map *volatile newest_list;

static pthread_mutex_t loader = PTHREAD_MUTEX_INITIALIZER;
static pthread_once_t started = PTHREAD_ONCE_INIT;
static pid_t owner;
static int gpu_memory;

// Each byte of GPU memory lies in the file at the offset that is its address.
void *map_gpu_memory(void *address, size_t size, int protection) {
  return mmap(address, size, protection, MAP_SHARED | MAP_FIXED, gpu_memory, (off_t)address);
}

int unmap_gpu_memory(void *address, size_t size) {
  madvise(address, size, MADV_REMOVE);
  return munmap(address, size);
}

static uint64_t call_until_done(const char *name, const uint64_t words[ARGUMENT_WORDS]) {
  uint64_t result;
  while ((result = call_rig(name, words)) == BUSY) {
    usleep(RETRY_MICROSECONDS);
  }
  return result;
}

static void start(void) {
  const char *tools = getenv("HSA_TOOLS_LIB");
  int has_debug_agent = tools && strstr(tools, "librocm-debug-agent");
  const char *version = getenv("LANESCOPE_RIG_RUNTIME_VERSION");
  debug.r_version = version ? atoi(version) : DEBUG_INTERFACE_VERSION;
  owner = getpid();
  gpu_memory = memfd_create("renderD128", MFD_CLOEXEC);
  debug.r_brk = (uintptr_t)loader_breakpoint;
  call_until_done("start", (const uint64_t[ARGUMENT_WORDS]){(uintptr_t)&debug, gpu_memory,
                                                            (uintptr_t)&newest_list, has_debug_agent});
}

static __attribute__((destructor)) void shut_down(void) {
  if (getpid() == owner) {
    call_until_done("shutDown", (const uint64_t[ARGUMENT_WORDS]){0});
  }
}

static void publish_code_objects(void) {
  pthread_mutex_lock(&loader);
  if (debug.r_map != newest_list) {
    debug.r_state = RT_ADD;
    loader_breakpoint();
    debug.r_map = newest_list;
    debug.r_state = RT_CONSISTENT;
    loader_breakpoint();
  }
  pthread_mutex_unlock(&loader);
}

uint64_t call_engine(const char *name, const uint64_t words[ARGUMENT_WORDS]) {
  pthread_once(&started, start);
  if (getpid() != owner) {
    // As with the real runtime, a forked child has no GPU.
    return HIP_NOT_INITIALIZED;
  }
  uint64_t result = call_until_done(name, words);
  publish_code_objects();
  return result;
}
