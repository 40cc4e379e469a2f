package sumi.book.table;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import sumi.io.BadInputException;
import sumi.io.SealedFormat;

/** A file with a checksum for each page, so that what is read is checked without a pass over all of it. */
final class CheckedPages {
    private static final int PAGE = 4096;
    private static final byte[] END_MARK = "BOOK-END".getBytes(StandardCharsets.US_ASCII);

    /** The content's length, and the mark. */
    private static final int TRAILER = Long.BYTES + 8;

    private final String name;
    private final FileBytes file;
    private final long length;

    /** Threads may race here, and then check a page twice. */
    private final boolean[] checked;

    CheckedPages(String name, FileBytes file) {
        this.name = name;
        this.file = file;
        if (file.size() < TRAILER
                || !file.slice(file.size() - END_MARK.length, END_MARK.length).equals(ByteBuffer.wrap(END_MARK))) {
            throw new BadInputException(name + ": the book file is truncated, or damaged at its end");
        }
        length = file.slice(file.size() - TRAILER, Long.BYTES).getLong();
        long pages = Math.ceilDiv(length, PAGE);
        if (length < 0 || length + pages * Integer.BYTES + TRAILER != file.size()) {
            throw damaged();
        }
        checked = new boolean[(int) pages];
    }

    long length() {
        return length;
    }

    ByteBuffer read(long offset, long count) {
        if (offset < 0 || count < 0 || count > FileBytes.LONGEST_SLICE || offset > length - count) {
            throw damaged();
        }
        for (int page = (int) (offset / PAGE); (long) page * PAGE < offset + count; page++) {
            if (!checked[page]) {
                check(page);
            }
        }
        return file.slice(offset, (int) count);
    }

    void checkAll() {
        for (int page = 0; page < checked.length; page++) {
            check(page);
        }
    }

    void copyTo(OutputStream out) throws IOException {
        checkAll();
        WritableByteChannel channel = Channels.newChannel(out);
        for (long done = 0; done < file.size(); done += FileBytes.LONGEST_SLICE) {
            channel.write(file.slice(done, (int) Math.min(FileBytes.LONGEST_SLICE, file.size() - done)));
        }
    }

    BadInputException damaged() {
        return BookTable.FORMAT.damaged(name);
    }

    private void check(int page) {
        long start = (long) page * PAGE;
        int found = SealedFormat.checksum(file.slice(start, (int) Math.min(PAGE, length - start)));
        if (found
                != file.slice(length + (long) page * Integer.BYTES, Integer.BYTES)
                        .getInt()) {
            throw damaged();
        }
        checked[page] = true;
    }

    /** Writes such a file. */
    static final class PageWriter {
        private final OutputStream out;
        private final ByteBuffer page = ByteBuffer.allocate(PAGE);
        private final IntStream.Builder checksums = IntStream.builder();
        private long length;

        PageWriter(OutputStream out) {
            this.out = out;
        }

        long length() {
            return length;
        }

        /** Writes all that has been put into {@code filled}. */
        void write(ByteBuffer filled) throws IOException {
            for (int done = 0; done < filled.position(); ) {
                int count = Math.min(filled.position() - done, page.remaining());
                page.put(filled.slice(done, count));
                done += count;
                if (!page.hasRemaining()) {
                    endPage();
                }
            }
            length += filled.position();
        }

        void finish() throws IOException {
            if (page.position() > 0) {
                endPage();
            }
            int[] all = checksums.build().toArray();
            ByteBuffer end = SealedFormat.allocate(all.length * Integer.BYTES + TRAILER);
            IntStream.of(all).forEach(end::putInt);
            out.write(end.putLong(length).put(END_MARK).array(), end.arrayOffset(), end.position());
        }

        private void endPage() throws IOException {
            checksums.add(SealedFormat.checksum(page.flip()));
            out.write(page.array(), 0, page.limit());
            page.clear();
        }
    }
}
