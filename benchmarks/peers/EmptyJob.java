import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** What any Spark application costs. */
public final class EmptyJob {
    private EmptyJob() {}

    public static void main(String[] args) {
        try (var spark = new JavaSparkContext(new SparkConf())) {
            spark.parallelize(List.of(1), 1).count();
        }
    }
}
