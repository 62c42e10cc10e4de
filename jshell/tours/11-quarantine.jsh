// Tour: the quarantine (exercises 11 to 13)
//
// A row that parses can still be nonsense, so rules come next. The aim is that
// every row ends somewhere, with a reason. Ctrl-C leaves the tour.

// Four parcels, of which one was never weighed.
spark.sql("""
    VALUES ('a', 2, 'Oslo'), ('b', 45, 'Lima'),
           ('c', NULL, 'Pune'), ('d', 60, NULL)
    AS t(id, kg, city)""").createOrReplaceTempView("parcels")
void ask(String sql) { spark.sql(sql).show(); }

//? The van takes up to 30 kg. What does that rule say of parcel c?
ask("SELECT id, kg <= 30 AS fits, NOT (kg <= 30) AS heavy FROM parcels")
//= | c|NULL| NULL|

// Null, which means unknown. NOT null is null too: this is three-valued logic.

//? So how many of the four go by van, and how many are turned away?
ask("""
    SELECT count_if(kg <= 30) AS by_van,
           count_if(NOT (kg <= 30)) AS turned_away
    FROM parcels""")
//= | 1| 2|

// One parcel is on neither list, and nothing has complained. A filter keeps
// what is true, so a rule and its opposite do not cover all rows.

//? Parcel d is too heavy and has no city. Which reason does it get? And c?
ask("""
    SELECT id, CASE WHEN city IS NULL THEN 'NO_CITY'
                    WHEN kg > 30 THEN 'TOO_HEAVY' END AS reason
    FROM parcels""")
//= | c| NULL|
//= | d| NO_CITY|

// The first true case wins, so the order of the cases is a decision. And c has
// no reason: this time the null would have passed as clean.

// Back to the partner. One night, this file arrives.
fieldCounts("partner/half-broken")
//= 7 {partner/half-broken /totals/rightWidth} ####

//? The nightly job uses DROPMALFORMED and logs count(). What does
//? the log say, and how many rows reach the table?
modes("partner/half-broken")
//= DROPMALFORMED {partner/half-broken /totals/rows}
//= {partner/half-broken /totals/survivors}
//= FAILFAST

// The log gets the number on the left, and the table the one on the right. The
// job reports success anyway.
// A job that you can trust shows that rows = clean + rejected,
// and refuses to publish when the rejected share is too large.
//
// Your turn: ./lab watch 11
