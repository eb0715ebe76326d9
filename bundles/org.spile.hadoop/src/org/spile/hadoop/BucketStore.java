package org.spile.hadoop;

import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;

/** A folder in a bucket, where a move is a copy and then a delete. */
final class BucketStore extends HadoopStore {
    BucketStore(FileSystem fileSystem, String root, HadoopCalls calls) {
        super(fileSystem, root, calls);
    }

    /** A crash may have left both files. */
    @Override
    public void move(String from, String to) throws IOException {
        if (exists(to) && exists(from)) {
            delete(to);
        }
        super.move(from, to);
    }
}
