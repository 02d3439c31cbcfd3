// Sends a call to the engine, then obeys its orders until one of them returns.
// Nothing here runs before the first HIP call, so other programs can have this library preloaded.
#include "engine.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

struct call {
  uint32_t process, forked_from;
  uint64_t thread;
  uint64_t words[ARGUMENT_WORDS];
  char name[128];
};

enum action {
  RETURN,
  READ,
  READ_STRING,
  WRITE,
  FLIP_BITS,
  MAP,
  SHARE,
  CLOSE,
  UNMAP,
  FIND_VARIABLE,
  PRINT,
  CALL_BACK,
  EXIT,
  ABORT
};

struct order {
  uint64_t action, operand, size;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int engine = -1;
static pid_t process, forked_from;
static struct sockaddr_un address = {.sun_family = AF_UNIX};

// The program's memory is copied through here, so that a bad pointer crashes in the program.
static char buffer[1 << 18];

// The one callback that may be running. It holds up the calls of every other thread.
static struct {
  void (*function)(uint64_t, uint64_t, uint64_t);
  uint64_t arguments[3];
} callback;
static _Atomic int callback_runs;
static __thread int in_callback;

enum { CALLBACK_POLL_MICROSECONDS = 100 };

// Avoids stdio, whose locks another thread may hold.
static _Noreturn void give_up(const char *message) {
  char line[256];
  syscall(SYS_write, STDERR_FILENO, line, snprintf(line, sizeof line, "lanescope: %s\n", message));
  _exit(EXIT_FAILURE);
}

// A killed engine cannot remove its folder.
static void remove_engine_files(void) {
  static const char *const names[] = {"socket", "libamdhip64.so", "libamdhip64.so.5",
                                      "libamdhip64.so.6", "libamdhip64.so.7"};
  const char *slash = strrchr(address.sun_path, '/');
  int folder_length = slash ? slash - address.sun_path : 0;
  char path[sizeof address.sun_path + 32];
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    snprintf(path, sizeof path, "%.*s/%s", folder_length, address.sun_path, names[i]);
    unlink(path);
  }
  path[folder_length] = '\0';
  rmdir(path);
}

// Sleeps until the engine's end closes. Only this thread ends the program for that reason.
static void *watch_engine(void *unused) {
  struct pollfd hangup = {.fd = engine, .events = POLLRDHUP};
  while (poll(&hangup, 1, -1) < 0) {
  }
  if (hangup.revents & POLLNVAL) {
    give_up("The program closed its connection to the simulated GPU.");
  }
  remove_engine_files();
  give_up("The Lanescope engine has gone, and the simulated GPU with it. The program ends here.");
  return unused;
}

static void check_transfer(ssize_t result) {
  if (result > 0 || (result < 0 && errno == EINTR)) {
    return;
  }
  if (result < 0 && errno != EPIPE && errno != ECONNRESET) {
    give_up("The connection to the simulated GPU has failed.");
  }
  for (;;) {
    pause();
  }
}

static void send_all(const void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t count = send(engine, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
    check_transfer(count);
    done += count > 0 ? count : 0;
  }
}

static void receive_all(void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t count = recv(engine, (char *)bytes + done, size - done, 0);
    check_transfer(count);
    done += count > 0 ? count : 0;
  }
}

// A forked child gets a connection of its own, if it ever makes a HIP call.
static void forget_engine(void) {
  lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  callback_runs = 0;
  if (engine >= 0) {
    close(engine);
    engine = -1;
    forked_from = process;
  }
}

static void start_thread(void *(*body)(void *)) {
  sigset_t all, before;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &before);
  pthread_attr_t detached;
  pthread_attr_init(&detached);
  pthread_attr_setdetachstate(&detached, PTHREAD_CREATE_DETACHED);
  pthread_t thread;
  if (pthread_create(&thread, &detached, body, NULL) != 0) {
    give_up("Cannot start a thread. Raise the limit on processes (ulimit -u).");
  }
  sigprocmask(SIG_SETMASK, &before, NULL);
}

static pid_t quit_listener;

static void pass_quit_on(int signal) {
  int saved = errno;
  kill(quit_listener, signal);
  errno = saved;
}

// Where the engine plays the debug agent, SIGQUIT asks it for a report and does not end the program.
static void forward_quit(void) {
  const char *listener = getenv("LANESCOPE_QUIT_LISTENER");
  quit_listener = listener ? atoi(listener) : 0;
  if (quit_listener > 0) {
    struct sigaction action = {.sa_handler = pass_quit_on, .sa_flags = SA_RESTART};
    sigaction(SIGQUIT, &action, NULL);
  }
}

static void connect_to_engine(void) {
  forward_quit();
  const char *path = getenv("LANESCOPE_HIP_SOCKET");
  if (!path) {
    give_up("LANESCOPE_HIP_SOCKET is not set. Start the program with `lanescope run`, and let any "
            "script in between pass the environment on.");
  }
  snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
  engine = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (connect(engine, (struct sockaddr *)&address, sizeof address) != 0) {
    give_up("Cannot reach the Lanescope engine. It must still be running, on this machine.");
  }
  if (!forked_from) {
    pthread_atfork(NULL, NULL, forget_engine);
  }
  process = getpid();
  start_thread(watch_engine);
}

static void *run_callback(void *unused) {
  in_callback = 1;
  callback.function(callback.arguments[0], callback.arguments[1], callback.arguments[2]);
  callback_runs = 0;
  return unused;
}

// The engine opens the descriptor through /proc, and maps the same bytes.
static int map_file(void *memory, size_t size) {
  int file = memfd_create("lanescope-hip", MFD_CLOEXEC);
  if (file >= 0 && (ftruncate(file, size) != 0 ||
                    mmap(memory, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) != memory)) {
    close(file);
    return -1;
  }
  return file;
}

static void send_word(uint64_t word) { send_all(&word, sizeof word); }

static void obey(struct order order) {
  char *memory = (char *)order.operand;
  switch ((enum action)order.action) {
  case READ:
    send_all(memcpy(buffer, memory, order.size), order.size);
    break;
  case READ_STRING:
    order.size = strnlen(memory, order.size);
    send_word(order.size);
    send_all(memory, order.size);
    break;
  case WRITE:
    receive_all(buffer, order.size);
    memcpy(memory, buffer, order.size);
    break;
  case FLIP_BITS:
    receive_all(buffer, order.size);
    for (size_t i = 0; i < order.size; i++) {
      if (buffer[i]) {
        memory[i] ^= buffer[i];
      }
    }
    break;
  case MAP:
    send_word((uint64_t)mmap(memory, order.size, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    break;
  case SHARE:
    send_word(map_file(memory, order.size));
    break;
  case CLOSE:
    close(order.operand);
    break;
  case UNMAP:
    munmap(memory, order.size);
    break;
  case FIND_VARIABLE:
    receive_all(buffer, order.size);
    send_word((uint64_t)getenv(buffer));
    break;
  case CALL_BACK:
    receive_all(&callback, sizeof callback);
    callback_runs = 1;
    start_thread(run_callback);
    break;
  case PRINT: {
    FILE *stream = order.operand == STDERR_FILENO ? stderr : stdout;
    receive_all(buffer, order.size);
    fwrite(buffer, 1, order.size, stream);
    fflush(stream);
    break;
  }
  case EXIT:
    fflush(stdout);
    _exit(order.operand);
  case ABORT:
    fflush(stdout);
    abort();
  case RETURN:
    break;
  }
}

uint64_t call_engine(const char *name, const uint64_t words[ARGUMENT_WORDS]) {
  pthread_mutex_lock(&lock);
  while (callback_runs && !in_callback) {
    pthread_mutex_unlock(&lock);
    usleep(CALLBACK_POLL_MICROSECONDS);
    pthread_mutex_lock(&lock);
  }
  if (engine < 0) {
    connect_to_engine();
  }
  struct call call = {.process = process, .forked_from = forked_from, .thread = syscall(SYS_gettid)};
  memcpy(call.words, words, sizeof call.words);
  strncpy(call.name, name, sizeof call.name - 1);
  send_all(&call, sizeof call);
  struct order order;
  do {
    receive_all(&order, sizeof order);
    obey(order);
  } while (order.action != RETURN);
  pthread_mutex_unlock(&lock);
  // A graph that has work behind a callback goes on in a further call.
  return order.size ? call_engine("resume", words) : order.operand;
}
