// Does for one library of a running process what LD_PRELOAD does for a whole new one.
#pragma once

struct replacement {
  const char *name;
  void *function;
};

// Loads the library, and points its imports at the replacements, whose list ends with a null name.
// Returns whether it succeeded.
int replace_imports(const char *library, const struct replacement *replacements);
