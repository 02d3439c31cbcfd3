/**
 * DSF's services over the protocol, through which CDT's own views see a GPU. They are called on the
 * session's executor. Uses the session, its contexts and its breakpoints.
 */
@NullMarked
package org.lanescope.dsf.service;

import org.jspecify.annotations.NullMarked;
