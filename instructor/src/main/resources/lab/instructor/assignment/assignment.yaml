# One assignment. `./lab grade --assignment FILE` and `./lab handout --assignment FILE` read it.
# Keep it from the students. Paths start from this file's folder.
format: {{format}}

exercises: {{exercises}}

# The points of each exercise. Its tasks share them equally.
points:
{{#points}}
  {{this}}
{{/points}}

# The handout's data, as options of `./lab generate`. With none, it is a copy of data/.
# Do not change this after you hand out. Grading draws other data, with a seed of its own.
data:
{{#data}}
  {{this}}
{{/data}}

# A class list, or the gradebook of Canvas, Moodle or Blackboard.
{{#roster}}
roster: {{this}}
{{/roster}}
{{^roster}}
# roster: gradebook.csv
{{/roster}}

# Whether each student on the roster has a handout with data of their own.
own-data: {{ownData}}

# For Canvas and Blackboard: words from the heading of this assignment's column.
# gradebook-column: Lab 1

# The deadline, in the time zone that the platform shows you, and the cost of each late day.
# due: 2027-02-01 23:59
# late-penalty: 10%

# More test classes, which students never receive. Each is named like its exercise's own test.
extra-tests:
{{#tests}}
  - {{this}}
{{/tests}}
#  - hidden/Ex06CountPitfallTest.java

# The number of each student's own contract for exercise 20, by name or id. Do not change a number
# after you hand out. With no numbers here, everybody has the stock contract.
contracts:
{{#contracts}}
  {{this}}
{{/contracts}}

# Changes for single students, by name or id. A regrade keeps them. Only you see the notes.
students:
#  Ann Lee:
#    due: 2027-02-08 23:59
#    note: Ill for a week.
#  Bob Stone:
#    score: 12.5
#    note: Explained exercise 12 in office hours.
