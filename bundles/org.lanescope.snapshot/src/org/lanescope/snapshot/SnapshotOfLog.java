package org.lanescope.snapshot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.lanescope.core.CodeExcerpt;
import org.lanescope.core.CrashLog;
import org.lanescope.core.DispatchId;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.SourceLine;
import org.lanescope.core.WaveId;
import org.lanescope.snapshot.model.SavedExcerpt;
import org.lanescope.snapshot.model.SavedInstruction;
import org.lanescope.snapshot.model.SavedLog;
import org.lanescope.snapshot.model.SavedProcess;
import org.lanescope.snapshot.model.SavedTally;

/** A process of a snapshot that was made from a log, with what only a log has. */
final class SnapshotOfLog extends SnapshotTarget implements CrashLog {
  private final SavedLog log;
  private final List<CodeExcerpt> excerpts;
  private final List<Tally> tallies;
  private final Map<DispatchId, String> kernels = new HashMap<>();

  SnapshotOfLog(SavedProcess saved, List<byte[]> blobs) {
    super(saved, blobs, SavedMemory.none());
    log = saved.getLog();
    saved
        .getDispatches()
        .forEach(dispatch -> kernels.put(new DispatchId(dispatch.getId()), dispatch.getKernel()));
    excerpts = log.getExcerpts().stream().map(SnapshotOfLog::load).toList();
    tallies =
        log.getTallies().stream()
            .map(
                tally ->
                    new Tally(tally.getPc(), Values.reasons(tally.getReasons()), tally.getCount()))
            .toList();
  }

  static SavedLog save(CrashLog log) {
    SavedLog saved = Values.NEW.createSavedLog();
    saved.setOrigin(log.origin());
    log.rank().ifPresent(saved::setRank);
    log.lastLaunch().ifPresent(saved::setLastLaunch);
    saved.setAgentFailedToLoad(log.agentFailedToLoad());
    saved.getWarnings().addAll(log.warnings());
    log.excerpts().forEach(excerpt -> saved.getExcerpts().add(save(excerpt)));
    log.unprintedWaves().forEach(tally -> saved.getTallies().add(save(tally)));
    return saved;
  }

  private static SavedTally save(Tally tally) {
    SavedTally saved = Values.NEW.createSavedTally();
    saved.setPc(tally.pc());
    saved.getReasons().addAll(Values.names(tally.reasons()));
    saved.setCount(tally.count());
    return saved;
  }

  private static SavedExcerpt save(CodeExcerpt excerpt) {
    SavedExcerpt saved = Values.NEW.createSavedExcerpt();
    saved.setPc(excerpt.pc());
    saved.setFunction(excerpt.function());
    saved.setFunctionStart(excerpt.functionStart());
    excerpt.instructions().forEach(instruction -> saved.getInstructions().add(save(instruction)));
    return saved;
  }

  private static CodeExcerpt load(SavedExcerpt saved) {
    return new CodeExcerpt(
        saved.getPc(),
        saved.getFunction(),
        saved.getFunctionStart(),
        saved.getInstructions().stream().map(SnapshotOfLog::load).toList());
  }

  private static SavedInstruction save(ListedInstruction instruction) {
    SavedInstruction saved = Values.NEW.createSavedInstruction();
    saved.setAddress(instruction.address());
    saved.setText(instruction.text());
    saved.setFunction(instruction.function());
    saved.setOffset(instruction.offset());
    SourceLine line = instruction.line();
    if (line != null) {
      saved.setFile(line.file());
      saved.setLine(line.line());
    }
    return saved;
  }

  private static ListedInstruction load(SavedInstruction saved) {
    return new ListedInstruction(
        saved.getAddress(),
        new byte[0],
        Objects.requireNonNull(saved.getText()),
        saved.getFunction(),
        saved.getOffset(),
        saved.getFile() == null ? null : new SourceLine(saved.getFile(), saved.getLine()));
  }

  @Override
  public String origin() {
    return String.valueOf(log.getOrigin());
  }

  @Override
  public OptionalInt rank() {
    return log.getRank() == null ? OptionalInt.empty() : OptionalInt.of(log.getRank());
  }

  @Override
  public Optional<String> kernelOf(WaveId wave) {
    return entry(wave).known().map(Entry::kernel);
  }

  @Override
  public Optional<String> kernelOf(DispatchId dispatch) {
    return Optional.ofNullable(kernels.get(dispatch));
  }

  @Override
  public List<CodeExcerpt> excerpts() {
    return excerpts;
  }

  @Override
  public List<Tally> unprintedWaves() {
    return tallies;
  }

  @Override
  public Optional<String> lastLaunch() {
    return Optional.ofNullable(log.getLastLaunch());
  }

  @Override
  public boolean agentFailedToLoad() {
    return log.isAgentFailedToLoad();
  }

  @Override
  public List<String> warnings() {
    return List.copyOf(log.getWarnings());
  }
}
