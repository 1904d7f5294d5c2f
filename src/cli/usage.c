#include "cli/usage.h"

const CommandUsage COMMANDS[] = {
    {"hints", FOR_HINTS, command_hints, "[FILE...]", 0, SIZE_MAX,
     "Print the fewest clues that leave one solution (the default)",
     "Prints one (x,y):z line for each clue to add, nothing if the board is already unique, ! if "
     "it has no solution, or !! if it repeats a digit or breaks a rule outright. At the time "
     "limit, or on Ctrl-C, it prints "
     "the best answer so far, which works, and says how many clues might still be saved.",
     NULL},
    {"check", FOR_CHECK, command_check, "[FILE...]", 0, SIZE_MAX,
     "Say whether each board has exactly one solution",
     "Prints FILE:LINE, a tab and the verdict for each board, in input order, and totals on "
     "standard error. The verdicts are unique, multiple, unsolvable, contradictory, unknown and "
     "error. A solution stated beside a board is checked too.",
     NULL},
    {"solve", FOR_SOLVE, command_solve, "[FILE...]", 0, SIZE_MAX, "Print a solution of each board",
     "Prints one solution as a line, ! if there is none, or !! if the board repeats a digit or "
     "breaks a rule outright.",
     NULL},
    {"count", FOR_COUNT, command_count, "[FILE...]", 0, SIZE_MAX, "Count each board's solutions",
     "Prints the number of solutions, a line for each board. A count that a limit cut short ends "
     "in +.",
     NULL},
    {"canon", FOR_CANON, command_canon, "[FILE...]", 0, SIZE_MAX,
     "Print each board's canonical form",
     "Prints the least line that the grid's symmetries and a renaming of digits can make of each "
     "board: the least pattern, then the least digits. Two boards are the same in disguise exactly "
     "when these lines are equal. For classic rules up to 9x9.",
     NULL},
    {"duplicates", FOR_DUPLICATES, command_duplicates, "[FILE...]", 0, SIZE_MAX,
     "Find boards that are earlier ones in disguise",
     "Prints the FILE:LINE of each board that an earlier one turns into by the grid's symmetries, "
     "a tab, and that of the first such board. Exits 1 if there is any. For classic rules up to "
     "9x9.",
     NULL},
    {"generate", FOR_GENERATE, command_generate, "[FILE]", 0, 1, "Make new puzzles",
     "Prints unique puzzles with no spare clue, a line each. They are classic 9x9 unless flags or "
     "the board in FILE, whose givens play no part, give other rules. A seed gives the same "
     "puzzles with any threads, and the time limit is for each puzzle.",
     NULL},
    {"trim", FOR_TRIM, command_trim, "[FILE...]", 0, SIZE_MAX,
     "Keep the fewest givens that leave a puzzle unique",
     "Prints each unique puzzle with as few of its givens as possible. At the time limit, or on "
     "Ctrl-C, it prints the best so far, which is unique, and says how many more might go.",
     NULL},
    {"rate", FOR_RATE, command_rate, "[FILE...]", 0, SIZE_MAX,
     "Grade puzzles by the inference that they need",
     "Prints singles, basics, trial-1, trial-2 and so on for each unique board, and the verdict "
     "for any other.",
     NULL},
    {"explain", FOR_EXPLAIN, command_explain, "[FILE...]", 0, SIZE_MAX,
     "Show why a board is not a proper puzzle",
     "Shows the givens that clash; or givens that cannot hold together, and the fewest to remove; "
     "or the cells still open; or the givens that a unique puzzle does not need. Under variant "
     "rules, it names the rules too.",
     NULL},
    {"convert", FOR_CONVERT, command_convert, "[FILE...]", 0, SIZE_MAX,
     "Rewrite boards as lines, grids, pictures, links or a booklet",
     "Prints the boards as they were read. A booklet is one file of HTML, for A4 or Letter, with "
     "numbered boards and their titles and rules. With --answers, a board that is not unique gets "
     "a message in place of an answer, and the exit status is 1.",
     NULL},
    {"cnf", FOR_CNF, command_cnf, "[FILE]", 0, 1, "Write a board as DIMACS for a SAT solver",
     "Writes the formula of one board. On a board of side N, the variable for digit d at (x,y) is "
     "((y-1)*N + (x-1))*N + d.",
     NULL},
    {"decode", FOR_DECODE, command_decode, "CNF [RESULT]", 1, 2,
     "Turn a SAT solver's output into a solution",
     "Checks a solver's model against the formula that cnf wrote, and prints the solution as a "
     "line, or ! for an unsatisfiable result. RESULT defaults to standard input.",
     NULL},
    {"verify", FOR_VERIFY, command_verify, "DIR", 1, 1, "Check a certificate written by hints",
     "Checks the evidence, rebuilds both formulas and refutes them. Exits 0 if the answer is a "
     "minimum, 3 if only uniqueness is shown, and 1 if a claim is false.",
     NULL},
    {"merge", FOR_MERGE, command_merge, "FILE...", 1, SIZE_MAX,
     "Join the checkpoints of a sharded search",
     "Prints the answer that the checkpoints of hints --shard prove together, and names any "
     "shard that is missing.",
     NULL},
    {"catalog", FOR_CATALOG, command_catalog, "ACTION [FILE]", 1, 2,
     "Install, mine, verify or list 17-clue puzzles",
     "'install FILE' checks that FILE, or - for standard input, is the whole public list of 49,158 "
     "17-clue puzzles (by Gordon Royle, University of Western Australia, and the enjoysudoku "
     "forum), and stores it for hints and trim to use with no flag. 'uninstall' removes it. 'mine "
     "[FILE]' "
     "prints new 17-clue puzzles, found from an empty board or by growing FILE. 'verify FILE' says "
     "how many valid, essentially different puzzles FILE holds. 'list' prints the built-in ones.",
     "mine|verify|list|install|uninstall"},
    {"mini", FOR_MINI, command_mini, "[FILE...]", 0, SIZE_MAX, "Check completed 4x4 grids",
     "Reads grids as lists of four rows, bare or as sudoku([...]). facts, and prints true or "
     "false for each. Why a grid is false goes to standard error.",
     NULL},
    {"bingo", FOR_BINGO, command_bingo, "[FILE]", 0, 1, "Build the BINGO card that wins earliest",
     "Reads calls such as B9 or 48, in order, and prints a valid card that wins at the earliest "
     "possible call.",
     NULL},
    {0}};

enum {
  FOR_SEARCHES = FOR_HINTS | FOR_TRIM,
  FOR_BATCHES = FOR_CHECK | FOR_SOLVE | FOR_COUNT | FOR_RATE | FOR_DUPLICATES,
  FOR_SOLVERS = FOR_SEARCHES | FOR_BATCHES | FOR_EXPLAIN | FOR_GENERATE,
  FOR_READERS = FOR_SOLVERS | FOR_CANON | FOR_CONVERT | FOR_CNF,
  FOR_LONG_RUNS = FOR_SEARCHES | FOR_BATCHES | FOR_CANON | FOR_CATALOG | FOR_GENERATE
};

#define FIELD(name) .field = offsetof(Arguments, name)
#define WHOLE_NUMBER .expected = "a whole number"

const FlagUsage FLAGS[] = {
    {"all", NULL, FOR_HINTS, FLAG_ALL, .help = "Print every minimum set, one a line"},
    {"all", NULL, FOR_SOLVE, FLAG_ALL, .help = "Print every solution"},
    {"limit", "N", FOR_HINTS, FLAG_LIMIT, "With --all, stop after N sets", WHOLE_NUMBER},
    {"limit", "N", FOR_SOLVE, FLAG_LIMIT, "With --all, stop after N solutions", WHOLE_NUMBER},
    {"limit", "N", FOR_COUNT, FLAG_LIMIT, "Stop counting at N solutions", WHOLE_NUMBER},
    {"limit", "N", FOR_CATALOG, FLAG_LIMIT, "Stop mining after N new puzzles", WHOLE_NUMBER},
    {"seed", "N", FOR_CATALOG, FLAG_OPTION, "Seed the miner's random choices", WHOLE_NUMBER,
     .option = MINCLUE_OPTION_SEED},
    {"solution", "FILE", FOR_HINTS, FLAG_PATH, "Keep this complete grid as the solution",
     FIELD(solution), .narrows = true},
    {"keep-solution", NULL, FOR_HINTS, FLAG_SWITCH, "Keep the solution that each record states",
     FIELD(keep_solution), .narrows = true},
    {"quick", NULL, FOR_TRIM, FLAG_SWITCH, "Stop once no given is spare", FIELD(quick)},
    {"symmetry", "rot180|rot90|mirror|diagonal", FOR_SEARCHES, FLAG_OPTION,
     "Give the finished clue pattern this symmetry", .option = MINCLUE_OPTION_SYMMETRY,
     .first = MINCLUE_SYMMETRY_ROT180, .narrows = true},
    {"forbid", "X,Y", FOR_HINTS, FLAG_FORBID, "Never add a clue at column X, row Y; repeatable",
     .expected = "a column and a row from 1 to 25, such as 3,4", .narrows = true},
    {"allow", "FILE", FOR_HINTS, FLAG_PATH,
     "Add clues only in marked cells; FILE has a character for each cell, . or 0 if unmarked",
     FIELD(allow), .narrows = true},
    {"print", "hints|line|grid|svg|fpuzzles", FOR_HINTS | FOR_MERGE, FLAG_SHOW,
     "Print the clues (the default) or the finished puzzle", .first = SHOW_HINTS},
    {"print", "hints|line|grid|svg|fpuzzles", FOR_TRIM, FLAG_SHOW,
     "Print the givens that stay, or the puzzle (default line)", .first = SHOW_HINTS},
    {"print", "line|grid|svg|fpuzzles", FOR_SOLVE, FLAG_SHOW,
     "The form of a solution (default line)", .first = SHOW_LINE},
    {"print", "grid|svg", FOR_EXPLAIN, FLAG_SHOW, "Words and a grid (the default), or a picture",
     .first = SHOW_GRID},
    {"to", "line|grid|svg|fpuzzles|html", FOR_CONVERT, FLAG_SHOW,
     "The form to write (default line); html is a booklet to print", .first = SHOW_LINE},
    {"per-page", "1|2|4|6", FOR_CONVERT, FLAG_PER_PAGE,
     .help = "With --to html, the boards on a page (default 4)"},
    {"answers", NULL, FOR_CONVERT, FLAG_SWITCH, "With --to html, add the solutions at the end",
     FIELD(answers)},
    {"exhaustive", NULL, FOR_SEARCHES, FLAG_OPTION,
     "Prove by exhaustion alone: no local search, catalogue or theorem",
     .option = MINCLUE_OPTION_EXHAUSTIVE, .first = 1, .slows = true},
    {"method", "auto|hints|solutions", FOR_SEARCHES, FLAG_OPTION,
     "Rule out sizes hint by hint, solution by solution, or by the cheaper (default)",
     .option = MINCLUE_OPTION_METHOD, .slows = true},
    {"catalog", "FILE", FOR_SEARCHES, FLAG_SIDE_FILE,
     .help = "Use these 17-clue puzzles beside the built-in ones; repeatable"},
    {"certificate", "DIR", FOR_HINTS, FLAG_PATH, "Write evidence that verify can check",
     FIELD(certificate)},
    {"checkpoint", "FILE", FOR_HINTS, FLAG_PATH,
     "Save the search as it goes, and resume if FILE exists", FIELD(checkpoint)},
    {"shard", "I/N", FOR_HINTS, FLAG_SHARD,
     "Do part I of N of the proof, into the checkpoint; parts in one folder share their answers",
     .expected = "part I of N, from 1/N to N/N, with N at most 65536"},
    {"stats", NULL, FOR_SEARCHES, FLAG_SWITCH,
     "At the end, say how much work each part of the search did", FIELD(stats)},
    {"memory", "MIB", FOR_SEARCHES | FOR_CATALOG, FLAG_OPTION,
     "Keep the search within this memory (default 1024)",
     .expected = "a whole number of MiB, at least 1", .option = MINCLUE_OPTION_MEMORY,
     .harmless = true},
    {"memory", "MIB", FOR_DUPLICATES, FLAG_OPTION,
     "Hold the boards within this memory (default 1024)",
     .expected = "a whole number of MiB, at least 1", .option = MINCLUE_OPTION_MEMORY},
    {"memory", "MIB", FOR_READERS & ~FOR_SEARCHES & ~FOR_DUPLICATES, FLAG_OPTION,
     "The most for a document that must be held whole (default 1024)",
     .expected = "a whole number of MiB, at least 1", .option = MINCLUE_OPTION_MEMORY},

    {"minimal", NULL, FOR_CHECK, FLAG_SWITCH,
     "Say too whether each unique board is minimal, or has a redundant given", FIELD(minimal)},
    {"only", "VERDICT,...", FOR_CHECK, FLAG_ONLY,
     "Print only boards with these verdicts, or wrong-solution, minimal or redundant",
     .expected = "a list from unique, multiple, unsolvable, contradictory, unknown, error, "
                 "wrong-solution, minimal and redundant"},
    {"records", NULL, FOR_CHECK, FLAG_SWITCH, "Print the input's own records, header kept",
     FIELD(records)},
    {"records", NULL, FOR_SEARCHES, FLAG_SWITCH,
     "Print the input's own records, with only the puzzle replaced", FIELD(records)},
    {"records", NULL, FOR_SOLVE | FOR_COUNT | FOR_RATE | FOR_CANON, FLAG_SWITCH,
     "Print the input's own records, with the answer as one more field", FIELD(records)},
    {"records", NULL, FOR_DUPLICATES, FLAG_SWITCH, "Print the records that are no duplicates",
     FIELD(records)},
    {"summary", NULL, FOR_CHECK, FLAG_SWITCH, "Print the totals alone", FIELD(summary)},
    {"against", "FILE", FOR_DUPLICATES, FLAG_SIDE_FILE,
     .help = "Report only matches with the boards in FILE; repeatable"},
    {"by", "puzzle|solution", FOR_DUPLICATES, FLAG_SWITCH,
     "Compare unique boards by their givens (the default) or by their solutions",
     FIELD(by_solution)},

    {"count", "N", FOR_GENERATE, FLAG_COUNT, "Make N puzzles (default 1)", WHOLE_NUMBER},
    {"seed", "N", FOR_GENERATE, FLAG_SEED,
     "Make this seed's puzzles (default: a fresh one, told on standard error)", WHOLE_NUMBER},
    {"symmetry", "rot180|rot90|mirror|diagonal", FOR_GENERATE, FLAG_OPTION,
     "Give the clue pattern this symmetry", .option = MINCLUE_OPTION_SYMMETRY,
     .first = MINCLUE_SYMMETRY_ROT180},
    {"grade", "GRADE", FOR_GENERATE, FLAG_GRADE,
     "Make puzzles of this grade: singles, basics, trial-1, trial-2, ...",
     .expected = "singles, basics or trial-N, such as trial-1"},
    {"clues", "N", FOR_GENERATE, FLAG_OPTION, "Use at most N clues",
     .expected = "a whole number up to 625", .option = MINCLUE_OPTION_CLUES},
    {"pattern", "FILE", FOR_GENERATE, FLAG_PATH,
     "Put clues in just the marked cells, spare or not; FILE has a character for each cell, . or 0 "
     "if unmarked",
     FIELD(clue_pattern)},
    {"print", "line|grid|svg|fpuzzles", FOR_GENERATE, FLAG_SHOW,
     "The form of a puzzle (default line)", .first = SHOW_LINE},

    {"encoding", "extended|minimal", FOR_CNF, FLAG_ENCODING,
     .help = "With redundant clauses (the default) or without"},
    {"block", "FILE", FOR_CNF, FLAG_SIDE_FILE,
     .help = "Exclude each complete grid in FILE; repeatable"},
    {"unique", NULL, FOR_CNF, FLAG_SWITCH, "Find one solution and exclude it", FIELD(unique)},
    {"qbf", "K", FOR_CNF, FLAG_QBF, "Write QDIMACS that is true when K added clues can suffice",
     .expected = "a whole number from 0 to 625"},

    {"columns", NULL, FOR_MINI, FLAG_STEP, "Print each grid's columns", .first = STEP_COLUMNS},
    {"quadrants", NULL, FOR_MINI, FLAG_STEP, "Print each grid's quadrants",
     .first = STEP_QUADRANTS},
    {"different", NULL, FOR_MINI, FLAG_STEP,
     "Say whether the numbers in a list, or in each of its lists, differ", .first = STEP_DIFFERENT},
    {"pattern", "line|corners|x|blackout", FOR_BINGO, FLAG_PATTERN,
     .help = "The shape that wins (default line)"},

    {"variant", "NAME,...", FOR_READERS, FLAG_VARIANT,
     "Add rules: x, antiknight, antiking, disjoint, windoku or nonconsecutive; classic alone takes "
     "them back",
     .expected =
         "a list from classic, x, antiknight, antiking, disjoint, windoku and nonconsecutive",
     .harmless = true},
    {"regions", "FILE", FOR_READERS, FLAG_PATH,
     "A jigsaw; FILE has a character for each cell, and equal ones make a region", FIELD(regions)},
    {"box", "RxC", FOR_READERS, FLAG_BOX, "Boxes have R rows and C columns",
     .expected = "rows by columns, such as 2x3, with 4 to 25 cells in all", .harmless = true},
    {"alphabet", "CHARS", FOR_READERS, FLAG_ALPHABET, "The input's symbols, in order",
     .harmless = true},
    {"format", "NAME", FOR_READERS, FLAG_NAME,
     "Do not detect the format: line, grid, csv, json, xml, solo or fpuzzles", FIELD(format),
     .harmless = true},
    {"puzzle-field", "NAME", FOR_READERS, FLAG_NAME,
     "The column, key or element that holds the puzzle", FIELD(puzzle_field), .harmless = true},
    {"solution-field", "NAME", FOR_READERS, FLAG_NAME, "The one that holds its stated solution",
     FIELD(solution_field), .harmless = true},

    {"engine", "auto|sat|both", FOR_CHECK, FLAG_OPTION,
     "With sat, PicoSAT checks every board; both compares the two engines",
     .option = MINCLUE_OPTION_ENGINE},
    {"engine", "auto|sat", (FOR_SOLVERS & ~FOR_CHECK) | FOR_CATALOG, FLAG_OPTION,
     "With sat, PicoSAT answers every question", .option = MINCLUE_OPTION_ENGINE, .harmless = true,
     .slows = true},
    {"threads", "N", FOR_LONG_RUNS, FLAG_OPTION,
     "Use N threads, up to four a core (default: one a core)",
     .expected = "a whole number up to 1024", .option = MINCLUE_OPTION_THREADS, .harmless = true},
    {"time-limit", "SECONDS", (FOR_READERS & ~FOR_CANON) | FOR_VERIFY | FOR_MERGE | FOR_CATALOG,
     FLAG_TIME_LIMIT, "Wall time for each board; 0 is no limit (default 3300)",
     .expected = "seconds, such as 10 or 0.5, or 0 for no limit", .harmless = true},
    {"json", NULL, FOR_ALL & ~FOR_CNF, FLAG_SWITCH, "Print one JSON object a line", FIELD(json),
     .harmless = true},
    {"progress", NULL, FOR_LONG_RUNS, FLAG_SWITCH, "Show progress even when not on a terminal",
     FIELD(progress), .harmless = true},
    {"quiet", NULL, FOR_LONG_RUNS, FLAG_SWITCH, "Show no progress or advice", FIELD(quiet),
     .letter = 'q', .harmless = true},
    {"help", NULL, FOR_ALL, FLAG_HELP, "Print the help", .letter = 'h'},
    {"version", NULL, 0, FLAG_VERSION, "Print the version", .letter = 'V', .harmless = true},
    {"generate", "man|bash", 0, FLAG_GENERATE, "Print the manual page or the bash completion",
     .harmless = true},
    {0}};

const Definition EXIT_STATUSES[] = {
    {"0", "Done; the answer is yes, or proven"},
    {"1", "Done; the answer is no"},
    {"2", "Bad usage, unreadable input, a failed write or exhausted memory"},
    {"3", "Stopped by a limit or a signal; the output is valid but not proven minimal or complete"},
    {0}};

const Definition ENVIRONMENT[] = {
    {"MINCLUE_CATALOG", "A file of 17-clue puzzles for hints and trim, when --catalog is absent"},
    {"MINCLUE_SIMD", "The widest vector instructions to use: portable, avx2 or best"},
    {"XDG_DATA_HOME", "catalog install writes minclue/catalog here; by default in ~/.local/share"},
    {"NO_COLOR", "When set, output is never coloured"},
    {0}};
