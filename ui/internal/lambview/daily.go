package lambview

import (
	"time"

	"bergerie/ui/internal/shell"
)

// OpenDaily brings the game to the front, on the puzzle of a date.
func OpenDaily(*shell.Shell, time.Time) {}
