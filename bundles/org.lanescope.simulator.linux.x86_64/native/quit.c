// Loaded into the engine, which polls the flag. Java cannot handle SIGQUIT itself.
#include <signal.h>
#include <stddef.h>

volatile sig_atomic_t lanescope_quit_heard;

static void hear(int signal) {
  (void)signal;
  lanescope_quit_heard = 1;
}

__attribute__((constructor)) static void install(void) {
  struct sigaction action = {.sa_handler = hear, .sa_flags = SA_RESTART};
  sigaction(SIGQUIT, &action, NULL);
}
