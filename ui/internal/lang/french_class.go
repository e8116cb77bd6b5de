package lang

import "bergerie/board"

// frenchClass is for a class: its confinement, its tournament and its feedback.
var frenchClass = map[board.Message]string{}
