// What every shell, script and tour starts with. help() prints the lines that begin with //:
import java.nio.file.*
import java.util.*
import lab.*
import org.apache.spark.api.java.function.*
import org.apache.spark.sql.*
import org.apache.spark.sql.api.java.*
import org.apache.spark.sql.types.*
import static lab.shell.Workbench.*
import static org.apache.spark.sql.functions.*

SparkSession spark = lab.runner.shell.ShellSpark.session()
