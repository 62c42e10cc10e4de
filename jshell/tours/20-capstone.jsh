// Tour: a first look at a strange file (exercise 20)
//
// Before you write a job, look closely at its input. The questions here are
// only a start. Ctrl-C leaves the tour.

// Always look at the raw lines first, before a parser has changed them.
peek("market/sample", "sep=;")
//= order_id;customer;postcode;product;qty;price;ordered_at

//? How many columns does a reader with no options find in that header?
spark.read().csv(path("market/sample")).columns().length
//= ==> 1

// One. With the right separator, count the fields of every row.
fieldCounts("market/sample", "sep=;", "escape=\"")
//= fields rows

// Then read every column as text, so that no value is changed.
var text = spark.read().option("header", true).option("sep", ";").
    option("escape", "\"").csv(path("market/sample"))

// To see how the values of a column are written, turn each digit into a 9.
void shapes(String column) {
  text.groupBy(regexp_replace(col(column), "\\d", "9").as("shape")).count().
      orderBy(desc("count")).show();
}

//? Is every time written the same way?
shapes("ordered_at")
//= |99.99.9999 99:99|
//= |99.99.9999|

//? And which of the contract's two spellings of a price does the sample show?
shapes("price")
//= 99,99|

// None has a mark between thousands. A job that is written for this file only
// will fail on the first such price. Write yours from the contract, in
// ./lab lesson 20.
//
// Your turn: ./lab shell to go on asking, and then ./lab watch 20
