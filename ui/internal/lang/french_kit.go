package lang

import "bergerie/board"

// frenchKit is for students' submissions: how they are collected and built.
var frenchKit = map[board.Message]string{}
