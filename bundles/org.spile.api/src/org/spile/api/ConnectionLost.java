package org.spile.api;

/** A failure that another attempt may not meet. */
public sealed class ConnectionLost extends SpileException {
    private static final long serialVersionUID = 1L;

    /** The connection that held the splits' snapshot. Only the whole request can be tried again. */
    public static final class WithSnapshot extends ConnectionLost {
        private static final long serialVersionUID = 1L;

        public WithSnapshot(String what, Throwable cause) {
            super(what, cause);
        }
    }

    public ConnectionLost(String what, Throwable cause) {
        super(Reason.FAILED, what + ": " + explain(cause) + ". The connection was lost; try again.", cause);
    }
}
