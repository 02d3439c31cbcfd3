// Gives a debugger a /dev/kfd: the name leads to a plain file in the rig's folder, and the ioctls
// on that file go to the rig's socket. The other end is the Java class Ioctl.
#include "imports.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

enum { KFD_IOCTL_TYPE = 'K', MAX_ARGUMENT_BYTES = 32 };

struct request {
  uint32_t process, thread, command, unused;
  uint64_t address;
  char argument[MAX_ARGUMENT_BYTES];
};

enum action { RETURN, READ, WRITE };

struct order {
  int64_t action, operand, size;
};

static struct sockaddr_un driver = {.sun_family = AF_UNIX};
static char device[sizeof driver.sun_path], denial[sizeof driver.sun_path];

// Chooses the rig that has this folder, or none for an empty name.
void rig_choose(const char *folder) {
  snprintf(driver.sun_path, sizeof driver.sun_path, "%s/driver", folder);
  snprintf(denial, sizeof denial, "%s/denied", folder);
  snprintf(device, sizeof device, "%s%s", folder, *folder ? "/kfd" : "");
}

static __attribute__((constructor)) void choose_by_environment(void) {
  const char *folder = getenv("LANESCOPE_RIG");
  rig_choose(folder ? folder : "");
}

static const char *redirect(const char *path) {
  return *device && path && !strcmp(path, "/dev/kfd") ? device : path;
}

// The file's own mode would not stop root.
static int is_denied(const char *path) {
  if (redirect(path) != device || syscall(SYS_access, denial, F_OK) != 0) {
    return 0;
  }
  errno = EACCES;
  return 1;
}

static int rig_open(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int mode = va_arg(rest, int);
  va_end(rest);
  return is_denied(path) ? -1 : syscall(SYS_openat, AT_FDCWD, redirect(path), flags, mode);
}

static int rig_access(const char *path, int mode) {
  return mode != F_OK && is_denied(path) ? -1 : syscall(SYS_access, redirect(path), mode);
}

static int rig_stat(const char *path, void *status) {
  return syscall(SYS_stat, redirect(path), status);
}

// What stat is called in programs that were built against glibc before 2.33.
static int rig_versioned_stat(__attribute__((unused)) int version, const char *path, void *status) {
  return rig_stat(path, status);
}

static int rig_statx(int folder, const char *path, int flags, unsigned fields, void *status) {
  return syscall(SYS_statx, folder, redirect(path), flags, fields, status);
}

static int is_chosen_device(const struct stat *opened) {
  struct stat ours;
  return rig_stat(device, &ours) == 0 && opened->st_dev == ours.st_dev &&
         opened->st_ino == ours.st_ino;
}

static int transfer(int socket, void *bytes, size_t size, int sending) {
  for (size_t done = 0; done < size;) {
    char *rest = (char *)bytes + done;
    ssize_t count =
        sending ? send(socket, rest, size - done, MSG_NOSIGNAL) : recv(socket, rest, size - done, 0);
    if (count == 0 || (count < 0 && errno != EINTR)) {
      return 0;
    }
    done += count > 0 ? count : 0;
  }
  return 1;
}

// Returns the result, or a negated error number, as the kernel does.
static int converse(int socket, struct request *request) {
  struct order order;
  int sound = connect(socket, (struct sockaddr *)&driver, sizeof driver) == 0 &&
              transfer(socket, request, sizeof *request, 1);
  while (sound && transfer(socket, &order, sizeof order, 0)) {
    if (order.action == RETURN) {
      return order.operand;
    }
    sound = transfer(socket, (void *)order.operand, order.size, order.action == READ);
  }
  return -EIO;
}

static int rig_ioctl(int descriptor, unsigned long command, void *argument) {
  struct stat opened;
  if (_IOC_TYPE(command) != KFD_IOCTL_TYPE || _IOC_SIZE(command) > MAX_ARGUMENT_BYTES ||
      fstat(descriptor, &opened) != 0 || !S_ISREG(opened.st_mode)) {
    return syscall(SYS_ioctl, descriptor, command, argument);
  }
  if (!is_chosen_device(&opened)) {
    // Its rig has been closed, and the programs with it. Any other error is fatal to ROCdbgapi.
    errno = ESRCH;
    return -1;
  }
  struct request request = {.process = getpid(),
                            .thread = syscall(SYS_gettid),
                            .command = command,
                            .address = (uintptr_t)argument};
  memcpy(request.argument, argument, _IOC_SIZE(command));
  int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  int result = converse(connection, &request);
  close(connection);
  if (result < 0) {
    errno = -result;
    return -1;
  }
  return result;
}

#define REPLACED(APPLY)                                                                        \
  APPLY(open, rig_open)                                                                        \
  APPLY(open64, rig_open)                                                                      \
  APPLY(access, rig_access)                                                                    \
  APPLY(stat, rig_stat)                                                                        \
  APPLY(stat64, rig_stat)                                                                      \
  APPLY(__xstat64, rig_versioned_stat)                                                         \
  APPLY(statx, rig_statx)                                                                      \
  APPLY(ioctl, rig_ioctl)

#define EXPORT(name, function)                                                                 \
  extern __typeof__(function) exported_##name __asm__(#name) __attribute__((alias(#function)));
#define LIST(name, function) {#name, function},

REPLACED(EXPORT)

// For a process that did not preload this library.
int rig_redirect(const char *library) {
  static const struct replacement replacements[] = {REPLACED(LIST){NULL, NULL}};
  return replace_imports(library, replacements);
}
