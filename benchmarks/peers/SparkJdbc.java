import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import org.apache.spark.sql.SparkSession;

/** Arguments: the JDBC URL, "parquet" or "gzip", the folder, and a condition for each reader. */
public final class SparkJdbc {
    private SparkJdbc() {}

    public static void main(String[] args) throws IOException {
        String[] conditions = Arrays.copyOfRange(args, 3, args.length);
        try (SparkSession spark = SparkSession.builder()
                .master("local[" + conditions.length + "]")
                .config(Map.of(
                        "spark.ui.enabled", false,
                        "spark.driver.host", "127.0.0.1",
                        "spark.driver.bindAddress", "127.0.0.1",
                        "spark.hadoop.zlib.compress.level", "FIVE",
                        "spark.hadoop.mapreduce.fileoutputcommitter.algorithm.version", 2))
                .getOrCreate()) {
            var rows = spark.read()
                    .option("fetchsize", 2000)
                    .jdbc(args[0], "\"BSEG\"", conditions, new Properties())
                    .write();
            if (args[1].equals("parquet")) {
                rows.parquet(args[2]);
            } else {
                rows.options(Map.of(
                                "compression",
                                "gzip",
                                "escape",
                                "\"",
                                "ignoreLeadingWhiteSpace",
                                "false",
                                "ignoreTrailingWhiteSpace",
                                "false"))
                        .csv(args[2]);
            }
        }
    }
}
