package org.lanescope.codeobject.names;

import java.util.HashMap;
import java.util.Map;

/** An operator, by its two-letter code. */
record Operator(String sign, Kind kind, Precedence precedence) {
  private static final Map<String, Operator> BY_CODE = new HashMap<>();

  /** How its operands are written. */
  enum Kind {
    PREFIX,
    /** Prefix or postfix, as the symbol says. */
    STEP,
    BINARY,
    MEMBER,
    NAMED_CAST,
    OF_TYPE,
    OF_EXPRESSION,
    /** Each has a form of its own. */
    OTHER
  }

  static {
    define(Kind.PREFIX, Precedence.UNARY, "ps + ng - ad & de * co ~ nt ! aw co_await");
    define(Kind.STEP, Precedence.POSTFIX, "pp ++ mm --");
    define(Kind.MEMBER, Precedence.POSTFIX, "dt . pt ->");
    define(Kind.MEMBER, Precedence.MEMBER_POINTER, "ds .* pm ->*");
    define(Kind.BINARY, Precedence.PRODUCT, "ml * dv / rm %");
    define(Kind.BINARY, Precedence.SUM, "pl + mi -");
    define(Kind.BINARY, Precedence.SHIFT, "ls << rs >>");
    define(Kind.BINARY, Precedence.SPACESHIP, "ss <=>");
    define(Kind.BINARY, Precedence.RELATION, "lt < gt > le <= ge >=");
    define(Kind.BINARY, Precedence.EQUALITY, "eq == ne !=");
    define(Kind.BINARY, Precedence.BIT_AND, "an &");
    define(Kind.BINARY, Precedence.BIT_XOR, "eo ^");
    define(Kind.BINARY, Precedence.BIT_OR, "or |");
    define(Kind.BINARY, Precedence.AND, "aa &&");
    define(Kind.BINARY, Precedence.OR, "oo ||");
    define(
        Kind.BINARY, Precedence.ASSIGNMENT, "aS = pL += mI -= mL *= dV /= rM %= aN &= oR |= eO ^=");
    define(Kind.BINARY, Precedence.ASSIGNMENT, "lS <<= rS >>=");
    define(Kind.BINARY, Precedence.COMMA, "cm ,");
    define(Kind.NAMED_CAST, Precedence.POSTFIX, "sc static_cast dc dynamic_cast cc const_cast");
    define(Kind.NAMED_CAST, Precedence.POSTFIX, "rc reinterpret_cast");
    define(Kind.OF_TYPE, Precedence.UNARY, "st sizeof at alignof");
    define(Kind.OF_TYPE, Precedence.POSTFIX, "ti typeid");
    define(Kind.OF_EXPRESSION, Precedence.UNARY, "sz sizeof az alignof nx noexcept");
    define(Kind.OF_EXPRESSION, Precedence.POSTFIX, "te typeid");
    define(Kind.OTHER, Precedence.UNARY, "nw new na new[] dl delete da delete[]");
    define(Kind.OTHER, Precedence.POSTFIX, "cl () ix []");
  }

  static Operator of(String code) {
    Operator operator = BY_CODE.get(code);
    if (operator == null) {
      throw new Unreadable();
    }
    return operator;
  }

  String functionName() {
    return (Character.isLetter(sign.charAt(0)) ? "operator " : "operator") + sign;
  }

  private static void define(Kind kind, Precedence precedence, String codesAndSigns) {
    String[] words = codesAndSigns.split(" ");
    for (int i = 0; i < words.length; i += 2) {
      BY_CODE.put(words[i], new Operator(words[i + 1], kind, precedence));
    }
  }
}
