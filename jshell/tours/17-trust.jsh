// Tour: a job that you can trust (exercises 17 to 19)
//
// A job can lose rows between two correct queries, or a whole table between two
// correct runs. Ctrl-C leaves the tour.

// Four orders, and the second has "two" for its quantity.
var orders = spark.read().option("header", true).option("mode", "FAILFAST").
    schema(PARTNER).csv(path("partner/tiny"))
var first = orders.where(col("order_id").equalTo(
    orders.select("order_id").first().getString(0)))

//? This is FAILFAST, and all columns. Does looking up the first order throw?
first.collectAsList().size()
//= ==> 1

// No, and the plan says why. Look for the line about filters.
first.explain("formatted")
//= PushedFilters: [IsNotNull(order_id), EqualTo(order_id,

// This is predicate pushdown. The parser tests the filter itself, and skips the
// rest of a row that fails it. So it never gets to "two".

// Here is a delivery with its corrupt-record column.
var flagged = spark.read().option("header", true).
    schema(PARTNER + ", _corrupt_record STRING").csv(path("partner/orders-2"))
var corrupt = flagged.where("_corrupt_record IS NOT NULL")
corrupt.collectAsList().size()
//= {partner/orders-2 /totals/corrupt}

//? A quarantine needs only the id and the line. How many rows does it get?
corrupt.select("order_id", "_corrupt_record").collectAsList().size()
//= ==> 0

// None. The clean table's query parses every column and leaves these rows out.
// This one parses an id, which never fails. The rows end up nowhere.

// Last, a published table. It has the ids 0, 1 and 2, in Spark's own folder.
var table = spark.conf().get("spark.local.dir") + "/table"
spark.range(3).write().mode("overwrite").parquet(table)

//? A correction arrives. Can you read the table, add a row, and overwrite it?
causes(() -> spark.read().parquet(table).union(spark.range(3, 4).toDF()).
    write().mode("overwrite").parquet(table))
//= FAILED_READ_FILE.FILE_NOT_EXIST

//? That failed. So how many rows does the table have now?
spark.read().schema("id BIGINT").parquet(table).count()
//= ==> 0

// An overwrite deletes first, and the read was lazy. A job that you can trust
// parses once, and touches its table only when the new one is complete.
//
// Your turn: ./lab watch 17
