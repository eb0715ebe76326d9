package org.spile.format.parquet;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.io.SeekableInputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.spile.api.storage.Format;

/** Spile's streams as the library wants them. */
@NonNullByDefault({})
final class ParquetStreams {
    private ParquetStreams() {}

    static OutputFile output(OutputStream out) {
        return new OutputFile() {
            @Override
            public PositionOutputStream create(long blockSizeHint) {
                return new Output(out);
            }

            @Override
            public PositionOutputStream createOrOverwrite(long blockSizeHint) {
                return new Output(out);
            }

            @Override
            public boolean supportsBlockSize() {
                return false;
            }

            @Override
            public long defaultBlockSize() {
                return 0;
            }
        };
    }

    static InputFile input(Format.Content content) {
        return new InputFile() {
            @Override
            public long getLength() throws IOException {
                return content.length();
            }

            @Override
            public SeekableInputStream newStream() throws IOException {
                var source = new Reopening(content);
                return new DelegatingSeekableInputStream(source) {
                    @Override
                    public long getPos() {
                        return source.position;
                    }

                    @Override
                    public void seek(long position) throws IOException {
                        source.seek(position);
                    }
                };
            }
        };
    }

    /** Closing it leaves the stream open for its owner. */
    private static final class Output extends PositionOutputStream {
        private final OutputStream out;
        private long position;

        Output(OutputStream out) {
            this.out = out;
        }

        @Override
        public long getPos() {
            return position;
        }

        @Override
        public void write(int value) throws IOException {
            out.write(value);
            position++;
        }

        @Override
        public void write(byte[] data, int from, int length) throws IOException {
            out.write(data, from, length);
            position += length;
        }
    }

    private static final class Reopening extends FilterInputStream {
        private final Format.Content content;
        private long position;

        Reopening(Format.Content content) throws IOException {
            super(content.openAt(0));
            this.content = content;
        }

        void seek(long target) throws IOException {
            if (target != position) {
                in.close();
                in = content.openAt(target);
                position = target;
            }
        }

        @Override
        public int read() throws IOException {
            int value = in.read();
            position += value < 0 ? 0 : 1;
            return value;
        }

        @Override
        public int read(byte[] data, int from, int length) throws IOException {
            int count = in.read(data, from, length);
            position += Math.max(count, 0);
            return count;
        }
    }
}
