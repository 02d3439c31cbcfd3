# Builds the stand-in HIP runtime into OUT, once under each soname, and the engine's SIGQUIT handler.

OUT ?= build
CFLAGS ?= -O1
RELEASES := 5 6 7
SOURCES := entry-points.c engine.c

# The result must load with glibc 2.28. So calls are not fortified, and pthread_create is linked
# against a stub of libpthread.so.0, where it lived then, and not against this machine's libc.
COMPILE_FLAGS := -std=gnu11 -Wall -Wextra -fPIC -D_GNU_SOURCE -U_FORTIFY_SOURCE
LINK_FLAGS := -shared -s -Wl,-z,defs,-z,nodelete,--no-as-needed

.PHONY: all
all: $(SOURCES) quit.c engine.h entry-points.txt entry-points.awk
	@mkdir -p "$(OUT)"
	@set -e; work=$$(mktemp -d); trap 'rm -r "$$work"' EXIT; \
	awk -v header="$$work/forwarded.h" -f entry-points.awk entry-points.txt > "$$work/versions"; \
	echo 'void pthread_create(void) {}' | \
	  $(CC) -shared -xc - -Wl,-soname,libpthread.so.0 -o "$$work/pthread.so"; \
	for source in $(SOURCES); do \
	  $(CC) $(CFLAGS) $(COMPILE_FLAGS) -I"$$work" -c $$source -o "$$work/$$source.o"; \
	done; \
	for release in $(RELEASES); do \
	  $(CC) $(LINK_FLAGS) "$$work"/*.o "$$work/pthread.so" \
	    -Wl,--version-script="$$work/versions",-soname,libamdhip64.so.$$release \
	    -o "$(OUT)/libamdhip64.so.$$release"; \
	done
	@$(CC) $(CFLAGS) $(COMPILE_FLAGS) -shared -s quit.c -o "$(OUT)/libquit.so"
