# Builds the copy of the example that ships in this bundle: make OUT=<folder>.
# Unlike a user's own build, it has to start on systems older than the one that built it.
OUT ?= $(CURDIR)/target/prebuilt

prebuilt:
	mkdir -p "$(OUT)"
	set -e; out=$$(cd "$(OUT)" && pwd); \
	$(CC) -O2 -fPIC -c portable/start.c -o "$$out/start.o"; \
	trap 'rm -f "$$out/start.o"' EXIT; \
	$(MAKE) -B -C example OUT="$$out" \
	  LDFLAGS="-Wl,--wrap=__libc_start_main -Xlinker \"$$out/start.o\""

.PHONY: prebuilt
