package lang

import "bergerie/board"

// frenchStandings is for a tournament's standings.
var frenchStandings = map[board.Message]string{}
