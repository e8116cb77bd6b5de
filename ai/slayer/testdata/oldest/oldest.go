package oldest

import (
	"bergerie/ai/slayer"
	"bergerie/board"
	"bergerie/board/buffy"
)

// oldest hunts the vampires in order of age.
type oldest struct{}

func (oldest) Aim(f *buffy.Field) board.Cell { return f.At(buffy.Vampire, 0) }

func init() { slayer.Register("oldest", func(board.Dice) buffy.Strategy { return oldest{} }) }
