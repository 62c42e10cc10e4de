// Tour: a first look at a strange file (exercise 20)
//
// Before you write a job, question its input. The answers here are only a
// start. Ctrl-C leaves the tour.

// Always the raw lines first, before a parser has had an opinion of them.
peek("market/sample", "sep=;")
//= order_id;customer;postcode;product;qty;price;ordered_at

//? How many columns does a reader with no options find in that header?
spark.read().csv(path("market/sample")).columns().length
//= ==> 1

// One. With the right separator, count the fields of every row.
fieldCounts("market/sample", "sep=;", "escape=\"")
//= fields rows

// Then read everything as text, which decides nothing.
var text = spark.read().option("header", true).option("sep", ";").
    option("escape", "\"").csv(path("market/sample"))

// A column's shapes say more than its values. This turns each digit into a 9.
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

// None has a dot between thousands. A job that is fitted to this file will meet
// its first such price in production. Write yours from the contract, in LAB.md.
//
// Your turn: ./lab shell to go on asking, and then ./lab watch 20
