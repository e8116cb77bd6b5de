package lang

import "bergerie/board"

// frenchPlatforms is for what is particular to a system.
var frenchPlatforms = map[board.Message]string{
	"Windows keeps the name %s for a device: choose another": "Windows réserve le nom %s à un périphérique : choisissez-en un autre",
}
