// Tour: broken rows (exercises 04 to 10)
//
// With a schema, some rows will not fit. What becomes of them depends on the
// mode and, less obviously, on your query. Ctrl-C leaves the tour.

//? from_csv parses one line. Does "two" spoil the field, or the row?
spark.sql("SELECT from_csv('o1,two', 'id STRING, qty INT')").first()
//= [o1,null]

// Only the field. That is the default mode, PERMISSIVE. DROPMALFORMED drops
// the row, and FAILFAST throws.

//? And what does an empty quantity give?
spark.sql("SELECT from_csv('o1,', 'id STRING, qty INT')").first()
//= [o1,null]

// The very same. Only the raw line tells them apart, and Spark keeps it for you
// if the schema has a column for it.
broken("partner/tiny")
//= Corrupt rows: {partner/tiny /totals/corrupt}
//= null: qty ("two")

// Today's full delivery also has rows with a wrong number of fields.
fieldCounts("partner/orders")
//= 7 {partner/orders /totals/rightWidth} ####

//? Under DROPMALFORMED, does count() leave those rows out?
//? Under FAILFAST, does it throw?
modes("partner/orders")
//= DROPMALFORMED {partner/orders /totals/rows}
//= {partner/orders /totals/survivors}
//= FAILFAST {partner/orders /totals/rows} FAILED_READ_FILE.NO_HINT

// Neither. And one read has given three different numbers. The plan says why.
var orders = spark.read().option("header", true).schema(PARTNER).
    csv(path("partner/orders"))

//? groupBy().count() is the query behind count(). What does it read?
pruning(orders.groupBy().count())
//= 0 of 7 columns

// No column. A mode acts when a field fails to parse, and Spark parses only the
// fields that a query needs. This is column pruning, and it means that the
// query decides which rows are corrupt.

//? When FAILFAST throws, is the reason in the exception that you catch?
causes(() -> spark.sql("""
    SELECT from_csv('o1,two', 'id STRING, qty INT',
                    map('mode', 'FAILFAST'))
    """).first())
//= MALFORMED_RECORD_IN_PARSING.WITHOUT_SUGGESTION, SQLSTATE 22023
//= caused by NumberFormatException

// No. It is in the root cause, the last in a chain of causes.

//? Here status and channel have traded places. Which mode notices?
modes("partner/swapped")
//= FAILFAST {partner/swapped /totals/rows} {partner/swapped /totals/rows}
//= Spark matches columns by position

// None of them. Both columns are strings, so every row parses, and is wrong.
//
// Your turn: ./lab watch 04
