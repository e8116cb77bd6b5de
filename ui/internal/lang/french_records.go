package lang

import "bergerie/board"

// frenchRecords is for the reading of records, and of what is typed in flags.
var frenchRecords = map[board.Message]string{}
