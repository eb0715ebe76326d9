package org.spile.api;

/** A failure that another attempt may not meet. */
public final class ConnectionLost extends SpileException {
    private static final long serialVersionUID = 1L;

    public ConnectionLost(String what, Throwable cause) {
        super(Reason.FAILED, what + ": " + explain(cause) + ". The connection was lost; try again.", cause);
    }
}
