// ./lab shell loads this after jshell/shell.jsh.
import lab.quarantine.Contract
import lab.quarantine.Quarantine
import static lab.runner.job.QuarantineAtThePrompt.quarantine

//: quarantine(FILE, DDL, FOLDER)
//:                       the whole job: a clean table, and rejects with reasons
