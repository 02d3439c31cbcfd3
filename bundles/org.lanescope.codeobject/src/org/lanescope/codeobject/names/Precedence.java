package org.lanescope.codeobject.names;

/** How tightly an expression binds, the tightest first. */
enum Precedence {
  PRIMARY,
  POSTFIX,
  UNARY,
  CAST,
  MEMBER_POINTER,
  PRODUCT,
  SUM,
  SHIFT,
  SPACESHIP,
  RELATION,
  EQUALITY,
  BIT_AND,
  BIT_XOR,
  BIT_OR,
  AND,
  OR,
  CONDITIONAL,
  ASSIGNMENT,
  COMMA;

  Precedence tighter() {
    return values()[ordinal() - 1];
  }
}
