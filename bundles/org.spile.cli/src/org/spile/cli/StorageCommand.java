package org.spile.cli;

import java.util.Map;
import org.spile.model.ModelFactory;
import org.spile.model.StorageDef;
import picocli.CommandLine.Command;

@Command(
        name = "storage",
        description = "Add and test storages.",
        subcommands = {StorageCommand.Add.class, StorageCommand.Test.class})
final class StorageCommand {
    @Command(name = "add", description = "Add a place that data goes to: file:, hdfs:, webhdfs: or jdbc:.")
    static final class Add extends AddConnection {
        @Override
        public Integer call() {
            return add(ModelFactory.eINSTANCE.createStorageDef(), Map.of());
        }
    }

    @Command(name = "test", description = "Connect, write, read and delete, step by step.")
    static final class Test extends TryConnection {
        @Override
        public Integer call() {
            return test(StorageDef.class);
        }
    }
}
