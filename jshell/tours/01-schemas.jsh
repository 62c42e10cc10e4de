// Tour: schemas (exercises 01 to 03)
//
// A CSV file is text, and says nothing of its types. Somebody has to decide
// them: Spark, by guessing, or you. Ctrl-C leaves the tour.

String tiny = path("partner/tiny")

// This small delivery has a header and a few orders.
//? Spark is told nothing about it. What does it call the columns?
spark.read().csv(tiny).show(2)
//= | _c0| _c1|
//= |order_id|customer_id|

// The header became a row like any other. Spark assumes next to nothing.

//? Told of the header, what type does it give to qty?
spark.read().option("header", true).csv(tiny).schema().apply("qty").dataType()
//= ==> StringType

// Every column is text until you say otherwise, and text sorts as text.
//? Which is larger as text, 9 or 10?
spark.sql("SELECT greatest('9', '10') AS larger").show()
//= | 9|

// No error, and a wrong report. So we want types. With a schema, Spark does
// not guess, and a value that does not fit becomes null.
var typed = spark.read().option("header", true).schema(PARTNER)

//? One order has "two" for its qty. How many rows does the file have now?
typed.csv(tiny).count()
//= ==> {partner/tiny /totals/rows}

// All of them. Your turn: ./lab watch 01
