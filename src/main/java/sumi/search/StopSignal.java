package sumi.search;

/** Stops one search from another thread. Made before the search starts, so that an early stop is never missed. */
public final class StopSignal {
    private volatile boolean stopped;

    public void stop() {
        stopped = true;
    }

    public boolean isStopped() {
        return stopped;
    }
}
