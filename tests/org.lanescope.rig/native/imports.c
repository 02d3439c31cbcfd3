#include "imports.h"

#include <dlfcn.h>
#include <link.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// The dynamic linker has already added the load bias to the entries that are addresses.
static uintptr_t dynamic_entry(const struct link_map *object, Elf64_Sxword tag) {
  for (const Elf64_Dyn *entry = object->l_ld; entry->d_tag != DT_NULL; entry++) {
    if (entry->d_tag == tag) {
      return entry->d_un.d_ptr;
    }
  }
  return 0;
}

static int store(uintptr_t slot, void *function) {
  uintptr_t page = slot & -(uintptr_t)getpagesize();
  if (mprotect((void *)page, getpagesize(), PROT_READ | PROT_WRITE) != 0) {
    return 0;
  }
  *(void **)slot = function;
  return 1;
}

int replace_imports(const char *library, const struct replacement *replacements) {
  struct link_map *object;
  void *handle = dlopen(library, RTLD_LAZY);
  if (!handle || dlinfo(handle, RTLD_DI_LINKMAP, &object) != 0) {
    return 0;
  }
  const Elf64_Rela *imports = (const Elf64_Rela *)dynamic_entry(object, DT_JMPREL);
  const Elf64_Sym *symbols = (const Elf64_Sym *)dynamic_entry(object, DT_SYMTAB);
  const char *names = (const char *)dynamic_entry(object, DT_STRTAB);
  size_t count = dynamic_entry(object, DT_PLTRELSZ) / sizeof *imports;
  for (size_t i = 0; i < count; i++) {
    const char *name = names + symbols[ELF64_R_SYM(imports[i].r_info)].st_name;
    for (const struct replacement *each = replacements; each->name; each++) {
      if (!strcmp(name, each->name) && !store(object->l_addr + imports[i].r_offset, each->function)) {
        return 0;
      }
    }
  }
  return count > 0;
}
