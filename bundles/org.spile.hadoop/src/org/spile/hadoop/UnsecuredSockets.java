package org.spile.hadoop;

import org.apache.hadoop.net.StandardSocketFactory;

/**
 * Hadoop shares one RPC client for each class of socket factory, and the first user's settings decide whether that client may do
 * without Kerberos. So stores without it get a class of their own.
 */
public final class UnsecuredSockets extends StandardSocketFactory {}
