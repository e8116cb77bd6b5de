package lang

import "bergerie/board"

// frenchPlatforms is for what is particular to a system.
var frenchPlatforms = map[board.Message]string{}
