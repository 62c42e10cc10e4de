// Tour: schemas (exercises 01 to 03)
//
// A CSV file is text, and says nothing of its types. Either Spark guesses
// the types, or you write them down. Ctrl-C leaves the tour.

// First a small delivery as it is on disk. \n is the end of a line.
peek("partner/tiny")
//= 1 7 order_id,customer_id,product_id,qty,order_ts,status,channel\n

//? SQL can read a file with no options. What does it call the columns?
spark.sql("SELECT * FROM csv.`" + path("partner/tiny") + "`").show(2, 8)
//= | _c0| _c1|
//= |order_id|

// The header became a row like any other, and every column is text.

//? Does it matter? Which is larger as text, 9 or 10?
spark.sql("SELECT greatest('9', '10') AS larger").show()
//= | 9|

// No error, and a wrong report. So we want types, and Spark can guess them.

//? Here are a postcode, a price and a product code. What does it guess?
spark.sql("SELECT schema_of_csv('00123,10.00,12E3')").first()
//= _c0: INT, _c1: DOUBLE, _c2: DOUBLE

// The postcode has lost its zeros, and the product is now called 12000.0.

//? And is a double good enough for a price? Add ten cents to twenty.
spark.sql("SELECT 0.1D + 0.2D AS double, 0.1 + 0.2 AS decimal").show()
//= |0.30000000000000004| 0.3|

// A double is binary, and cannot hold a tenth exactly. Use a decimal for money.

// On yesterday's delivery the guesses are good.
infer("partner/yesterday")
//= qty int int
//= order_ts timestamp timestamp

//? Today's is the same, but for one order with "two" as its quantity.
//? What type does qty get?
infer("partner/single-two")
//= qty int string "two"
//= 2 jobs

// One value has changed the type of a whole column, with no change to any code.
// And Spark read the whole file to find that out, before you asked for a row.
// A schema that you write down costs no reading, and stays as you wrote it.
//
// Your turn: ./lab watch 01
