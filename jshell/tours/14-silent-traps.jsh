// Tour: mistakes that give no error (exercises 14 to 16)
//
// Every file in this tour is read in FAILFAST mode, and every one passes.
// Ctrl-C leaves the tour.

DataFrameReader strict(String ddl) {
  return spark.read().option("header", true).option("mode", "FAILFAST").
      schema(ddl);
}

// A spreadsheet writes 12" pizza as "12"" pizza".

//? What does Spark read back?
spark.sql("SELECT from_csv('\"12\"\" pizza\"', 'product STRING')").first()
//= "12"" pizza"

// Quotes and all. Spark expects a backslash before an inner quote, until the
// option escape says otherwise.

// In this file, one customer's note opens a quote and never closes it.
var notes = strict("id STRING, customer STRING, product STRING, note STRING").
    option("escape", "\"").option("multiLine", true).
    csv(path("notes/unclosed"))

//? Notes are a few words. How many rows are there, and how long is the longest?
notes.selectExpr("count(*) AS rows", "max(length(note)) AS letters").show()
//= |{notes/unclosed /totals/parsed}|

// That note is the rest of the file. Its row has four fields, so nothing fails.

//? Somebody in Leipzig types one and a half as 1,5. What is it as a decimal?
spark.sql("SELECT from_csv('\"1,5\"', 'amount DECIMAL(10,2)')").first()
//= [15.00]

// The reader takes a comma for a mark between thousands, and skips it.

//? And which moment is 202610?
spark.sql("SELECT from_csv('202610', 'at TIMESTAMP').at AS at").show(false)
//= +202610-01-01 00:00:00

// With no pattern, Spark takes the digits for a year, and invents the rest.

// Now a customer list. First its lines, the header among them.
spark.read().text(path("customers/list")).count()
//= {customers/list /totals/lines}

//? How many rows does it give?
strict("id STRING, name STRING, city STRING").csv(path("customers/list")).
    collectAsList().size()
//= {customers/list /totals/rows}

// More than the header has gone. Blank lines never reach the parser.

//? The Tokyo office writes Shift_JIS. What does Spark say to those bytes?
strict("id STRING, name STRING, city STRING").csv(path("customers/tokyo")).
    selectExpr("count(*) AS rows", "count_if(name LIKE '%\uFFFD%') AS spoiled").
    show()
//= |{customers/tokyo /totals/rows}|{customers/tokyo /totals/rows}|

// Nothing. It puts U+FFFD for each byte that is not UTF-8, and carries on.
// A mode sees only what fails to parse. You have to check the rest yourself.
//
// Your turn: ./lab watch 14
