package lang

import "bergerie/board"

// frenchCoach is for the coach's screens.
var frenchCoach = map[board.Message]string{
}
