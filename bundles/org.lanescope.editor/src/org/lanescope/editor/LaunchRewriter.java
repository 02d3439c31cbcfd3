package org.lanescope.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.eclipse.cdt.core.parser.EndOfFileException;
import org.eclipse.cdt.core.parser.IScanner;
import org.eclipse.cdt.core.parser.IToken;

/**
 * Shows the parser {@code kernel<<<grid, block>>>(arguments)} as {@code kernel(arguments),
 * void{grid, block}}.
 *
 * <p>CDT's grammar has no place to add an operator. In this form the launch is an ordinary call, so
 * overloads and templates resolve, and the names between the chevrons stay in the tree, where they
 * are checked, found and renamed. A malformed launch passes unchanged, to be reported.
 */
final class LaunchRewriter {
  private static final int CLOSING_CHEVRONS = 3;

  private final IScanner source;
  private final Deque<IToken> ready = new ArrayDeque<>();
  private final Deque<Launch> awaitingArguments = new ArrayDeque<>();
  private int parentheses;

  /** A launch whose arguments end when only this many parentheses are still open. */
  private record Launch(IToken chevrons, List<IToken> configuration, int parentheses) {}

  LaunchRewriter(IScanner source) {
    this.source = source;
  }

  IToken next() throws EndOfFileException {
    if (ready.isEmpty()) {
      advance();
    }
    IToken token = ready.remove();
    // The preprocessor links tokens in their first order, and the parser would follow the link.
    token.setNext(null);
    return token;
  }

  private void advance() throws EndOfFileException {
    IToken token = read();
    if (token.getType() == IToken.tSHIFTL) {
      readAfterShift(token);
    } else if (endsArguments(token)) {
      // A copy, because the preprocessor has yet to link the original to what follows it.
      ready.add(new InsertedToken(IToken.tRPAREN, ")", token));
      addConfiguration(awaitingArguments.pop(), token.getEndOffset());
      ready.add(new InsertedToken(IToken.tRBRACE, "}", token));
    } else {
      ready.add(token);
    }
  }

  private boolean endsArguments(IToken token) {
    Launch launch = awaitingArguments.peek();
    return launch != null && token.getType() == IToken.tRPAREN && parentheses == launch.parentheses;
  }

  private void readAfterShift(IToken shift) throws EndOfFileException {
    List<IToken> seen = new ArrayList<>(List.of(shift));
    int outside = parentheses;
    try {
      seen.add(read());
      if (seen.getLast().getType() == IToken.tLT && readToArguments(seen)) {
        int end = seen.size() - CLOSING_CHEVRONS - 1;
        awaitingArguments.push(new Launch(shift, seen.subList(2, end), outside));
        ready.add(seen.getLast());
        return;
      }
    } catch (EndOfFileException _) {
      // The preprocessor says so again once the tokens before the end are used up.
    }
    if (seen.size() > 2 && seen.getLast().getType() == IToken.tCOMPLETION) {
      addConfiguration(new Launch(shift, seen.subList(2, seen.size()), outside), shift.getOffset());
    } else {
      ready.addAll(seen);
    }
  }

  /** Reads through {@code >>>(}, or gives up where no launch can go on. */
  private boolean readToArguments(List<IToken> seen) throws EndOfFileException {
    int depth = 0;
    int chevrons = 0;
    while (depth >= 0) {
      IToken token = read();
      seen.add(token);
      int type = token.getType();
      if (type == IToken.tLPAREN && depth == 0 && chevrons >= CLOSING_CHEVRONS) {
        return true;
      }
      if (interrupts(type) || type == IToken.tSEMI && depth == 0) {
        return false;
      }
      depth += nesting(type);
      // The C++ parser has the preprocessor split ">>", for the sake of templates.
      chevrons = type == IToken.tGT || type == IToken.tGT_in_SHIFTR ? chevrons + 1 : 0;
    }
    return false;
  }

  private void addConfiguration(Launch launch, int endOfCall) {
    // The parser finds the end of a template's call by offset, so the comma must lie behind it.
    ready.add(new InsertedToken(IToken.tCOMMA, ",", endOfCall, endOfCall));
    ready.add(new InsertedToken(IToken.t_void, "void", launch.chevrons));
    ready.add(new InsertedToken(IToken.tLBRACE, "{", launch.chevrons));
    ready.addAll(launch.configuration);
  }

  private IToken read() throws EndOfFileException {
    IToken token = source.nextToken();
    if (token.getType() == IToken.tLPAREN) {
      parentheses++;
    } else if (token.getType() == IToken.tRPAREN) {
      parentheses--;
    }
    return token;
  }

  /** At these the parser steers the preprocessor, which therefore must not be ahead of it. */
  private static boolean interrupts(int type) {
    return switch (type) {
      case IToken.tCOMPLETION,
          IToken.tEOC,
          IToken.tINACTIVE_CODE_START,
          IToken.tINACTIVE_CODE_SEPARATOR,
          IToken.tINACTIVE_CODE_END ->
          true;
      default -> false;
    };
  }

  private static int nesting(int type) {
    return switch (type) {
      case IToken.tLPAREN, IToken.tLBRACKET, IToken.tLBRACE -> 1;
      case IToken.tRPAREN, IToken.tRBRACKET, IToken.tRBRACE -> -1;
      default -> 0;
    };
  }
}
