package org.lanescope.dsf.service;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.datamodel.DMContexts;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.FormattedValueDMContext;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.FormattedValueDMData;
import org.eclipse.cdt.dsf.debug.service.IFormattedValues.IFormattedDataDMContext;
import org.eclipse.cdt.dsf.debug.service.IRegisters;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.context.KeyedContext;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests;

/** A wave's registers, as one lane has them in one frame. A stop costs one request. */
public final class GpuRegisters extends GpuService implements IRegisters {
  private static final String NO_BIT_FIELDS = "GPU registers are shown without bit fields.";

  private final Map<Focus, CompletableFuture<RegisterFile>> files = new HashMap<>();

  public GpuRegisters(EngineSession gpu, ProgramContext program) {
    super(gpu, program, IRegisters.class);
  }

  @Override
  void changed(GpuSession.Change change) {
    if (change != GpuSession.Change.FOCUSED && change != GpuSession.Change.RAN) {
      files.clear();
    }
  }

  @Override
  public void getRegisterGroups(
      IDMContext context, DataRequestMonitor<IRegisterGroupDMContext[]> monitor) {
    monitor.done(groupsOf(context).toArray(IRegisterGroupDMContext[]::new));
  }

  @Override
  public void findRegisterGroup(
      IDMContext context, String name, DataRequestMonitor<IRegisterGroupDMContext> monitor) {
    groupsOf(context)
        .filter(group -> group.key().label().equals(name))
        .findFirst()
        .ifPresentOrElse(
            monitor::done, () -> Monitors.unsupported(monitor, "There is no group " + name + "."));
  }

  @Override
  public void getRegisterGroupData(
      IRegisterGroupDMContext context, DataRequestMonitor<IRegisterGroupDMData> monitor) {
    RegisterGroup group = ((GroupContext) context).key();
    monitor.done(new GroupData(group.label(), group.describe(requireFocus(context))));
  }

  @Override
  public void getRegisters(IDMContext context, DataRequestMonitor<IRegisterDMContext[]> monitor) {
    GroupContext group = DMContexts.getAncestorOfType(context, GroupContext.class);
    Monitors.answer(
        monitor,
        () -> {
          Focus focus = requireFocus(context);
          return fileOf(focus)
              .thenApply(
                  file ->
                      file.registers().stream()
                          .filter(each -> group == null || RegisterGroup.of(each) == group.key())
                          .map(each -> contextOf(focus, each))
                          .toArray(IRegisterDMContext[]::new));
        });
  }

  @Override
  public void findRegister(
      IDMContext context, String name, DataRequestMonitor<IRegisterDMContext> monitor) {
    focusOf(context)
        .flatMap(focus -> Register.named(name).map(register -> contextOf(focus, register)))
        .ifPresentOrElse(
            monitor::done, () -> Monitors.unsupported(monitor, name + " is not a register."));
  }

  @Override
  public void getRegisterData(
      IRegisterDMContext context, DataRequestMonitor<IRegisterDMData> monitor) {
    monitor.done(new RegisterData(registerOf(context), !gpu.isReadOnly()));
  }

  @Override
  public void getAvailableFormats(
      IFormattedDataDMContext context, DataRequestMonitor<String[]> monitor) {
    List<String> formats = new ArrayList<>(NumberFormats.INTEGERS);
    if (context instanceof RegisterContext register && !isSpecial(register.key())) {
      formats.add(NumberFormats.FLOAT_FORMAT);
    }
    monitor.done(formats.toArray(String[]::new));
  }

  @Override
  public FormattedValueDMContext getFormattedValueContext(
      IFormattedDataDMContext context, String format) {
    return new FormattedValueDMContext(this, context, format);
  }

  @Override
  public void getFormattedExpressionValue(
      FormattedValueDMContext context, DataRequestMonitor<FormattedValueDMData> monitor) {
    Monitors.answer(
        monitor,
        () -> {
          Register register = registerOf(context);
          Focus focus = requireFocus(context);
          String format =
              context.getFormatID().equals(NATURAL_FORMAT) && isSpecial(register)
                  ? HEX_FORMAT
                  : context.getFormatID();
          return fileOf(focus)
              .thenApply(
                  file ->
                      file.read(register)
                          .describe(
                              bits -> NumberFormats.format(bits, file.width(register), format)))
              .thenApply(FormattedValueDMData::new);
        });
  }

  @Override
  public void writeRegister(
      IRegisterDMContext context, String text, String format, RequestMonitor monitor) {
    Monitors.complete(
        monitor, () -> write(requireFocus(context), registerOf(context), text, format));
  }

  private CompletableFuture<Void> write(
      Focus focus, Register register, String text, String format) {
    return fileOf(focus)
        .thenApply(file -> NumberFormats.parse(text, file.width(register), format))
        .thenCompose(value -> store(focus, register, value))
        .thenRun(files::clear);
  }

  /** A caller's register is wherever its callee has saved it, which expressions know. */
  private CompletableFuture<Void> store(Focus focus, Register register, long value) {
    if (focus.frame() == 0) {
      return gpu.engine()
          .writeRegister(new Engine.RegisterWrite(focus.waveLane(), register, value));
    }
    var place = new ValueRequests.ValueQuery(focus, "$" + register.name(), null);
    return gpu.engine()
        .assign(new ValueRequests.Assignment(place, "0x" + Long.toHexString(value)))
        .thenAccept(_ -> {});
  }

  @Override
  public void getBitFields(IDMContext context, DataRequestMonitor<IBitFieldDMContext[]> monitor) {
    monitor.done(new IBitFieldDMContext[0]);
  }

  @Override
  public void findBitField(
      IDMContext context, String name, DataRequestMonitor<IBitFieldDMContext> monitor) {
    Monitors.unsupported(monitor, NO_BIT_FIELDS);
  }

  @Override
  public void getBitFieldData(
      IBitFieldDMContext field, DataRequestMonitor<IBitFieldDMData> monitor) {
    Monitors.unsupported(monitor, NO_BIT_FIELDS);
  }

  @Override
  public void writeBitField(
      IBitFieldDMContext field, String text, String format, RequestMonitor monitor) {
    Monitors.unsupported(monitor, NO_BIT_FIELDS);
  }

  @Override
  public void writeBitField(IBitFieldDMContext field, IMnemonic mnemonic, RequestMonitor monitor) {
    Monitors.unsupported(monitor, NO_BIT_FIELDS);
  }

  private CompletableFuture<RegisterFile> fileOf(Focus focus) {
    return files.computeIfAbsent(
        focus,
        _ ->
            gpu.engine()
                .frameRegisters(focus)
                .thenCombine(
                    gpu.detail(focus.wave()),
                    (registers, detail) -> new RegisterFile(registers, detail.wave().size())));
  }

  private Stream<GroupContext> groupsOf(IDMContext context) {
    return focusOf(context).stream()
        .flatMap(
            focus ->
                Arrays.stream(RegisterGroup.values())
                    .map(group -> new GroupContext(program, focus, group)));
  }

  private RegisterContext contextOf(Focus focus, Register register) {
    var group = new GroupContext(program, focus, RegisterGroup.of(register));
    return new RegisterContext(getSession(), group, register);
  }

  private static Register registerOf(IDMContext context) {
    RegisterContext register = DMContexts.getAncestorOfType(context, RegisterContext.class);
    if (register == null) {
      throw new LanescopeException("Only a register has a value.");
    }
    return register.key();
  }

  private static boolean isSpecial(Register register) {
    return RegisterGroup.of(register) == RegisterGroup.SPECIAL;
  }

  private static final class GroupContext extends KeyedContext<RegisterGroup>
      implements IRegisterGroupDMContext {
    GroupContext(ProgramContext program, Focus focus, RegisterGroup group) {
      super(program.session(), group, program.frame(focus));
    }
  }

  private static final class RegisterContext extends KeyedContext<Register>
      implements IRegisterDMContext {
    RegisterContext(DsfSession session, GroupContext group, Register register) {
      super(session, register, group);
    }
  }

  private record GroupData(String getName, String getDescription) implements IRegisterGroupDMData {}
}
