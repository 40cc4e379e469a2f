package sumi.protocol.server;

import java.io.InputStream;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import sumi.command.Request;
import sumi.io.OutputClosedException;
import sumi.protocol.Dialect;
import sumi.protocol.LineWriter;
import sumi.render.Faults;
import sumi.search.StopSignal;
import sumi.session.Session;

/** Serves one front end. Requests run in order on the caller's thread, while another reads ahead and can stop them. */
public final class Server {
    /** How much input may wait. Beyond it, a script that outruns the engine is held up by its pipe. */
    private static final int BACKLOG_BYTES = 16 * LineSource.MAX_BYTES;

    private static final int BYTES_PER_REQUEST = 1024;

    private final Session session;
    private final LineWriter writer;
    private final LineSource source;
    private final BooleanSupplier awaitHangUp;
    private final BlockingQueue<Optional<Request>> waiting = new LinkedBlockingQueue<>();
    private final Queue<Request> unfinished = new ConcurrentLinkedQueue<>();
    private final Semaphore room = new Semaphore(BACKLOG_BYTES);
    private volatile boolean abandoned;

    /** {@code awaitHangUp} blocks until nobody reads the replies any more, or is false if that cannot be told. */
    public Server(Session session, InputStream in, LineWriter writer, BooleanSupplier awaitHangUp) {
        this.session = session;
        this.writer = writer;
        this.source = new LineSource(in, writer);
        this.awaitHangUp = awaitHangUp;
    }

    /** Speaks {@code protocol} until {@code quit} or the end of the input. */
    public void serve(Protocol protocol) throws InterruptedException {
        serve(protocol.dialect(session, writer));
    }

    public void serve(Dialect dialect) throws InterruptedException {
        serve(dialect, dialect.speaksFirst() ? Optional.of(Request.of("", new StopSignal())) : Optional.empty());
    }

    /** Speaks the protocol that the first line shows. */
    public void serve() throws InterruptedException {
        Optional<Request> first = source.next();
        while (first.isPresent() && first.get().line().isEmpty()) {
            first = source.next();
        }
        if (first.isPresent()) {
            serve(Protocol.shownBy(first.get().line()).dialect(session, writer), first);
        }
    }

    private void serve(Dialect dialect, Optional<Request> first) throws InterruptedException {
        Thread.ofPlatform().daemon().name("input").start(() -> read(dialect, first));
        boolean more = true;
        while (more && !abandoned) {
            long idleSince = System.nanoTime();
            Optional<Request> next = waiting.isEmpty() ? session.whilePondering(waiting::take) : waiting.take();
            if (next.isEmpty()) {
                return;
            }
            more = execute(dialect, next.get().notBefore(idleSince));
            room.release(weight(unfinished.remove()));
        }
    }

    private static boolean execute(Dialect dialect, Request request) {
        try {
            LineSource.requireWhole(request);
            return dialect.execute(request);
        } catch (OutputClosedException e) {
            throw e;
        } catch (RuntimeException | VirtualMachineError fault) {
            dialect.refuse(request, Faults.describe(fault));
            return true;
        }
    }

    private void read(Dialect dialect, Optional<Request> first) {
        try {
            for (Optional<Request> next = first.or(source::next); next.isPresent(); next = source.next()) {
                if (dialect.admit(next.get(), unfinished)) {
                    room.acquireUninterruptibly(weight(next.get()));
                    unfinished.add(next.get());
                    waiting.add(next);
                }
            }
        } catch (OutputClosedException _) {
            abandon();
        } finally {
            waiting.add(Optional.empty());
        }
        // A script that ends its input still wants its replies; a front end that died does not.
        if (!unfinished.isEmpty() && awaitHangUp.getAsBoolean()) {
            abandon();
        }
    }

    private void abandon() {
        abandoned = true;
        unfinished.forEach(Request::cancel);
    }

    private static int weight(Request request) {
        return BYTES_PER_REQUEST + request.line().length();
    }
}
