package lang

import "bergerie/board"

// frenchLessons is for the lessons.
var frenchLessons = map[board.Message]string{}
