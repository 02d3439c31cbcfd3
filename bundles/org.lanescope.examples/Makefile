# Builds the copies of the examples that ship in this bundle: make OUT=<folder>.
# Unlike a user's own build, they have to start on systems older than the one that built them.
OUT ?= $(CURDIR)/target/prebuilt

prebuilt:
	mkdir -p "$(OUT)"
	set -e; out=$$(cd "$(OUT)" && pwd); \
	$(CC) -O2 -fPIC -c portable/start.c -o "$$out/start.o"; \
	trap 'rm -f "$$out/start.o"' EXIT; \
	export LDFLAGS="-Wl,--wrap=__libc_start_main -Xlinker \"$$out/start.o\""; \
	$(MAKE) -B -C example OUT="$$out"; \
	$(MAKE) -B -C example/templates -f ../Makefile OUT="$$out"; \
	$(MAKE) -B -C example/reduction -f ../Makefile OUT="$$out"

.PHONY: prebuilt
