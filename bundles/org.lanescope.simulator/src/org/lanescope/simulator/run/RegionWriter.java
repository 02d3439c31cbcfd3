package org.lanescope.simulator.run;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_MethodHandles;
import static java.lang.constant.ConstantDescs.CD_MethodHandles_Lookup;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.simulator.scalar.Branch;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Writes the class of a {@link Region}. It holds only the order of the operations, each of which is
 * a constant in it, and knows nothing of what they mean.
 */
final class RegionWriter {
  private static final ClassDesc SELF = ClassDesc.of(Region.class.getName().concat("Code"));
  private static final ClassDesc CODE = describe(Region.Code.class);
  private static final ClassDesc WAVE = describe(Wavefront.class);
  private static final ClassDesc OPERATION = describe(Operation.class);
  private static final ClassDesc BRANCH = describe(Branch.class);
  private static final MethodTypeDesc RUN = MethodTypeDesc.of(CD_void, WAVE, CD_long);
  private static final MethodTypeDesc ENTER = MethodTypeDesc.of(CD_boolean, WAVE, CD_long, CD_int);
  private static final MethodTypeDesc JUMP = MethodTypeDesc.of(CD_void, CD_long);
  private static final MethodTypeDesc EXECUTE = MethodTypeDesc.of(CD_void, WAVE);
  private static final MethodTypeDesc IS_TAKEN = MethodTypeDesc.of(CD_boolean, WAVE);
  private static final int WAVE_SLOT = 1;
  private static final int END_SLOT = 2;

  private final List<Stretch> stretches;
  private final List<Object> constants = new ArrayList<>();
  private final Map<Long, Label> labels = new HashMap<>();

  private RegionWriter(List<Stretch> stretches) {
    this.stretches = stretches;
  }

  static Region write(List<Stretch> stretches) {
    RegionWriter writer = new RegionWriter(stretches);
    byte[] bytes = ClassFile.of().build(SELF, writer::writeClass);
    Object code = ClassCopies.instance(MethodHandles.lookup(), bytes, writer.constants.toArray());
    return new Region((Region.Code) code, stretches);
  }

  private void writeClass(ClassBuilder type) {
    type.withSuperclass(CODE)
        .withMethodBody(
            INIT_NAME,
            MTD_void,
            0,
            code -> code.aload(0).invokespecial(CODE, INIT_NAME, MTD_void).return_())
        .withMethodBody("run", RUN, 0, this::writeRun)
        .withMethodBody(CLASS_INIT_NAME, MTD_void, ClassFile.ACC_STATIC, this::writeInitializer);
    for (int i = 0; i < constants.size(); i++) {
      type.withField(nameOf(i), typeOf(i), ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
    }
  }

  private void writeRun(CodeBuilder code) {
    for (Stretch stretch : stretches) {
      labels.put(stretch.start(), code.newLabel());
    }
    for (Stretch stretch : stretches) {
      writeStretch(code, stretch);
    }
  }

  private void writeStretch(CodeBuilder code, Stretch stretch) {
    Label inTime = code.newLabel();
    code.labelBinding(labels.get(stretch.start()));
    code.aload(WAVE_SLOT).lload(END_SLOT).loadConstant(stretch.instructions());
    code.invokestatic(CODE, "enter", ENTER).ifne(inTime);
    setPc(code, stretch.start()).return_().labelBinding(inTime);
    for (Stretch.Step step : stretch.steps()) {
      if (step.operation() != Operation.NOTHING) {
        load(setPc(code, step.address()), step.operation());
        code.aload(WAVE_SLOT).invokeinterface(OPERATION, "execute", EXECUTE);
      }
    }
    Branch branch = stretch.branch();
    if (branch != null) {
      Label notTaken = code.newLabel();
      load(code, branch).aload(WAVE_SLOT).invokevirtual(BRANCH, "isTaken", IS_TAKEN).ifeq(notTaken);
      goTo(code, stretch.end() + branch.distance()).labelBinding(notTaken);
    }
    goTo(code, stretch.end());
  }

  private CodeBuilder goTo(CodeBuilder code, long address) {
    Label label = labels.get(address);
    return label == null ? setPc(code, address).return_() : code.goto_(label);
  }

  private static CodeBuilder setPc(CodeBuilder code, long address) {
    return code.aload(WAVE_SLOT).loadConstant(address).invokevirtual(WAVE, "jump", JUMP);
  }

  private CodeBuilder load(CodeBuilder code, Object constant) {
    int index = constants.size();
    constants.add(constant);
    return code.getstatic(SELF, nameOf(index), typeOf(index));
  }

  private void writeInitializer(CodeBuilder code) {
    ClassDesc array = CD_Object.arrayType();
    code.invokestatic(CD_MethodHandles, "lookup", MethodTypeDesc.of(CD_MethodHandles_Lookup))
        .loadConstant(array)
        .invokestatic(
            describe(ClassCopies.class),
            "constantOf",
            MethodTypeDesc.of(CD_Object, CD_MethodHandles_Lookup, CD_Class))
        .checkcast(array);
    for (int i = 0; i < constants.size(); i++) {
      code.dup().loadConstant(i).aaload().checkcast(typeOf(i));
      code.putstatic(SELF, nameOf(i), typeOf(i));
    }
    code.pop().return_();
  }

  private static String nameOf(int constant) {
    return "c".concat(Integer.toString(constant));
  }

  private ClassDesc typeOf(int constant) {
    return constants.get(constant) instanceof Branch ? BRANCH : OPERATION;
  }

  private static ClassDesc describe(Class<?> type) {
    return ClassDesc.of(type.getName());
  }
}
