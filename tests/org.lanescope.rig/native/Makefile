# Builds the rig's libraries into OUT: libkfd.so for the debugger, and a HIP runtime for the debuggee.

OUT ?= build
STAND_IN ?= ../../../bundles/org.lanescope.simulator.linux.x86_64/native
FLAGS := -O1 -g -std=gnu11 -Wall -Wextra -fPIC -D_GNU_SOURCE -U_FORTIFY_SOURCE

# The runtime is the simulator's stand-in, with runtime.c between its entry points and its socket.
RENAMES := -Dcall_engine=call_rig -Dmmap=map_gpu_memory -Dmunmap=unmap_gpu_memory

.PHONY: all
all:
	@mkdir -p "$(OUT)"
	@$(CC) $(FLAGS) -shared kfd.c imports.c -o "$(OUT)/libkfd.so"
	@set -e; work=$$(mktemp -d); trap 'rm -r "$$work"' EXIT; \
	awk -v header="$$work/forwarded.h" -f $(STAND_IN)/entry-points.awk $(STAND_IN)/entry-points.txt \
	  > "$$work/versions"; \
	$(CC) $(FLAGS) $(RENAMES) -c $(STAND_IN)/engine.c -o "$$work/engine.o"; \
	$(CC) $(FLAGS) -O0 -I"$$work" -c $(STAND_IN)/entry-points.c -o "$$work/entry-points.o"; \
	$(CC) $(FLAGS) -I$(STAND_IN) -c runtime.c -o "$$work/runtime.o"; \
	for release in 5 6 7; do \
	  $(CC) -shared -pthread "$$work"/*.o \
	    -Wl,-z,nodelete,--version-script="$$work/versions",-soname,libamdhip64.so.$$release \
	    -o "$(OUT)/libamdhip64.so.$$release"; \
	done
