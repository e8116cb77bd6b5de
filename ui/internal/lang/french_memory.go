package lang

import "bergerie/board"

// frenchMemory is for the limit on memory.
var frenchMemory = map[board.Message]string{}
