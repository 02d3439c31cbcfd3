# Builds the example for debugging. Any of these can be set on the command line, as in
#   make HIPCXX=/opt/rocm-6.4/bin/amdclang++ ARCHS=gfx90a
OUT ?= .
NAME ?= $(firstword $(basename $(wildcard pairs.hip sharpen.hip reduce.hip)))
ARCHS ?= gfx90a gfx1030
HIPFLAGS ?= -std=c++20 -O0 -g

# ROCm's compiler if there is one, else a distribution's clang 19 or newer, else hipcc.
ROCM_PATH ?= /opt/rocm
COMPILERS = $(ROCM_PATH)/bin/amdclang++ amdclang++ clang++-19 clang++-20 clang++-21 clang++-22 \
            $(ROCM_PATH)/bin/hipcc hipcc

# Debian 12 keeps the device libraries where clang does not look for them.
DEBIAN_LIBS = $(addprefix --rocm-device-lib-path=,$(wildcard /usr/lib/*-linux-gnu/amdgcn/bitcode))

# A compiler counts only if it can read the HIP headers and finds the device libraries.
PROBE = -x hip --offload-arch=$(firstword $(ARCHS)) --cuda-device-only -fsyntax-only \
        -include hip/hip_runtime.h /dev/null
HIPCXX ?= $(shell for compiler in $(COMPILERS); do for libs in "" $(DEBIAN_LIBS); do \
            $$compiler $$libs $(PROBE) >/dev/null 2>&1 && echo $$compiler $$libs && exit; \
          done; done)

define NO_COMPILER
No HIP compiler was found. Install ROCm, or on Debian and Ubuntu run: sudo apt install \
clang-19 clang-tools-19 lld-19 libamdhip64-dev rocm-device-libs
endef

# Make cannot name a target whose folder has a space in it, so such a folder is built every time.
PROGRAM = $(if $(word 2,$(OUT)),program,$(OUT)/$(NAME))

# Source paths are recorded relative to this folder, so the project can be moved or shared.
$(PROGRAM): $(NAME).hip $(wildcard *.h) $(MAKEFILE_LIST)
	@mkdir -p "$(OUT)"
	$(or $(HIPCXX),$(error $(NO_COMPILER))) -x hip $(addprefix --offload-arch=,$(ARCHS)) \
	  $(HIPFLAGS) -fdebug-compilation-dir=. $(NAME).hip -o "$(OUT)/$(NAME)" \
	  -Wl,--as-needed -L$(ROCM_PATH)/lib $(LDFLAGS) -lamdhip64

clean:
	rm -f "$(OUT)/$(NAME)"

.PHONY: clean
