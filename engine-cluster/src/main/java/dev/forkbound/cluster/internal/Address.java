package dev.forkbound.cluster.internal;

import com.google.common.net.InetAddresses;
import dev.forkbound.cluster.internal.spi.ClusterRefusal;
import java.io.IOException;
import java.io.Serializable;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.Locale;

/** Where a coordinator listens: on one port for joining, and on another for tasks and messages. */
record Address(InetAddress host, int port, int taskPort) implements Serializable {
    /** Looks up an address that the user typed. Tasks use the port after it. */
    static Address resolve(InetSocketAddress typed) {
        InetAddress host;
        try {
            host = InetAddress.getByName(typed.getHostString());
        } catch (UnknownHostException e) {
            throw new ClusterRefusal("--cluster: found no host called '" + typed.getHostString() + "'");
        }
        if (host.isAnyLocalAddress() || host.isMulticastAddress()) {
            throw new ClusterRefusal(
                    "--cluster: " + typed.getHostString() + " is not one machine's address; name the one at"
                            + " which the workers reach the machine that runs 'solve'");
        }
        return new Address(host, typed.getPort(), typed.getPort() + 1);
    }

    /** Whether a host's own name has led to loopback, as it does through the hosts file of Debian and Ubuntu. */
    boolean isLoopbackUnasked(String typed) {
        return host.isLoopbackAddress()
                && !InetAddresses.isInetAddress(typed)
                && !InetAddresses.isUriInetAddress(typed)
                && !typed.toLowerCase(Locale.ROOT).contains("localhost");
    }

    /** Returns two ports on loopback that are free just now. */
    static Address onLoopback() {
        InetAddress host = InetAddress.getLoopbackAddress();
        try (ServerSocket first = new ServerSocket(0, 1, host);
                ServerSocket second = new ServerSocket(0, 1, host)) {
            return new Address(host, first.getLocalPort(), second.getLocalPort());
        } catch (IOException e) {
            throw new ClusterRefusal("cannot listen on loopback", e);
        }
    }

    /** Refuses an address that is taken or is not this machine's, sooner and more clearly than Ignite would. */
    Address requireFree() {
        for (int wanted : new int[] {port, taskPort}) {
            try {
                new ServerSocket(wanted, 1, host).close();
            } catch (IOException e) {
                throw new ClusterRefusal("--cluster: cannot listen on " + text(wanted) + " (" + e.getMessage()
                        + "); 'solve' needs an address of its own machine, with that port and the next one free");
            }
        }
        return this;
    }

    /** Returns this machine's own address on the route to the coordinator. Nothing is sent. */
    InetAddress nearSide() throws SocketException {
        if (host.isLoopbackAddress()) {
            return host;
        }
        try (DatagramSocket probe = new DatagramSocket()) {
            probe.connect(new InetSocketAddress(host, port));
            return probe.getLocalAddress();
        }
    }

    private String text(int somePort) {
        return InetAddresses.toUriString(host) + ":" + somePort;
    }

    @Override
    public String toString() {
        return text(port);
    }
}
