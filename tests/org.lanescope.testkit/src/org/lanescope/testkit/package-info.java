/**
 * What every test suite needs: the checkout's fixtures, the compilers that build them, and LLVM's
 * tools as oracles. It uses no part of the product, and of a test framework only opentest4j.
 */
@NullMarked
package org.lanescope.testkit;

import org.jspecify.annotations.NullMarked;
