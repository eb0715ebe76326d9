package org.spile.storage.files;

import java.util.List;
import org.spile.api.Endpoint;
import org.spile.api.Option;
import org.spile.hadoop.S3Options;

/** Files in a bucket, which has other options than a folder. */
public final class S3Storage extends FilesStorage {
    @Override
    public String id() {
        return "s3";
    }

    @Override
    public String label() {
        return "S3";
    }

    @Override
    public List<Option> options() {
        return S3Options.ALL;
    }

    @Override
    public List<String> exampleUrls() {
        return List.of("s3a://bucket/lake");
    }

    @Override
    public boolean accepts(Endpoint endpoint) {
        return S3Options.isS3(endpoint.url());
    }
}
