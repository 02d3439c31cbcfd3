package org.lanescope.hsa;

import java.util.List;

/** The variables that matter beside the agent's own two. */
public enum HsaVariable {
  HSA_ENABLE_DEBUG(
      "Keep dispatch and workgroup ids in every wave; gfx90a and older agents need it", "1"),
  HSA_DISABLE_COREDUMP_ON_EXCEPTION("Write no GPU core, which can take tens of gigabytes", "1"),
  HSA_COREDUMP_PATTERN("The file of a GPU core; %p is the process id"),
  HSA_ENABLE_LIGHTWEIGHT_COREDUMP("Write a smaller GPU core, where the runtime can", "1"),
  AMD_SERIALIZE_KERNEL("Wait before (1), after (2) or around (3) each kernel", "1", "2", "3"),
  AMD_SERIALIZE_COPY("Wait before (1), after (2) or around (3) each copy", "1", "2", "3"),
  HIP_LAUNCH_BLOCKING("Make launches synchronous", "1"),
  HIP_ENABLE_DEFERRED_LOADING("With 0, load all GPU code before main", "0"),
  ROCR_VISIBLE_DEVICES("The GPUs to use, by index or UUID, between commas"),
  HSA_XNACK("With 1, retry page faults, so the GPU reaches host memory", "0", "1"),
  HSA_ENABLE_SDMA("With 0, copies run as kernels, so watchpoints see them", "0"),
  HSA_LOADER_ENABLE_MMAP_URI("Name code objects by their files rather than their memory", "1"),
  GPU_DUMP_CODE_OBJECT("Have the runtime write the code objects to disk", "1"),
  AMD_LOG_LEVEL(
      "The runtime's own log; 3 and up name each kernel launched", "1", "2", "3", "4", "5"),
  AMD_LOG_LEVEL_FILE("The file of that log"),
  HSA_TOOLS_REPORT_LOAD_FAILURE("With 0, a tool that fails to load does so silently", "0", "1"),
  HSA_ENABLE_VM_FAULT_MESSAGE("With 0, a memory fault prints no line", "0", "1"),
  HSA_ENABLE_QUEUE_FAULT_MESSAGE("With 0, a queue error prints no line", "0", "1");

  private final String description;
  private final String choices;

  HsaVariable(String description, String... choices) {
    this.description = description;
    this.choices = String.join(",", choices);
  }

  public String description() {
    return description;
  }

  /** The values worth offering; none if it takes any text. */
  public List<String> choices() {
    return choices.isEmpty() ? List.of() : List.of(choices.split(",", -1));
  }
}
