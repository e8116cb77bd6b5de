package flow

import "bergerie/board"

// Mode holds the rules for what is in front: which commands apply, and whether it is saved and scored.
type Mode struct {
	commands []Command
	// refusal is what to say of any other command.
	refusal                board.Message
	isRealGame, isExercise bool
}

// The stages of a real game, which is saved at each move.
var (
	// Placing waits for the lamb's start square.
	Placing = realGame("Place the lamb first: Enter leaves it where it stands.", Place)
	// Seating waits to be told who plays, because the record names a machine that this program lacks.
	Seating = realGame("Say first who plays: press t.")
	Playing = realGame("The game is not over yet.", Move, Place, Hint, Resign, Autoplay)
	// Over has its result and its players fixed.
	Over = realGame(gameOver, Rematch)
)

// Replay stands in front of a real game or an exercise, which waits. It is not scored.
var Replay = &Mode{
	commands: []Command{Hint, Save, TakeOver, Leave}, refusal: "This is a replay: Enter plays on from here, Esc goes back to the game.",
}

func realGame(refusal board.Message, commands ...Command) *Mode {
	return &Mode{commands: append(commands, Undo, Redo, ChangePlayers, NewGame, Save), refusal: refusal, isRealGame: true}
}

// NewExercise returns the mode of a kind of exercise, such as a puzzle. It stands in front of the real game,
// and is neither saved nor scored. Each of the user's moves is held until the view accepts or rejects it.
func NewExercise(refusal board.Message) *Mode {
	return &Mode{commands: []Command{Move, Undo, Redo, NewGame, Rematch, Hint, Leave}, refusal: refusal, isExercise: true}
}

// IsRealGame reports whether the mode is a stage of a real game.
func (m *Mode) IsRealGame() bool { return m.isRealGame }

// IsExercise reports whether the mode comes from NewExercise.
func (m *Mode) IsExercise() bool { return m.isExercise }

func (m *Mode) takes(command Command) bool {
	for _, other := range m.commands {
		if other == command {
			return true
		}
	}
	return false
}

// Command is a kind of thing that the user asks for.
type Command int

// The commands that some modes refuse.
const (
	Move Command = iota
	Place
	Undo
	Redo
	ChangePlayers
	NewGame
	Rematch
	Hint
	Save
	Resign
	Autoplay
	TakeOver
	Leave
	// Coach is any other help: analysis, a warning, a lesson or a puzzle.
	Coach
)

const gameOver board.Message = "The game is over: R for a rematch, n for a new game."

// Refusal says why a command does not apply now, and is empty if it does.
func (c *Controller) Refusal(command Command) board.Message {
	m := c.front()
	applies := m.mode.takes(command)
	switch {
	case c.remoteRefusal(command) != "":
		return c.remoteRefusal(command)
	case command == Coach:
		return ""
	case command == Place && m.record.Match.Game == 2:
		return "The second game of a match starts as the first did."
	case command == Place && (!applies || m.ply > 0 && m.hasEarlierTurn()):
		return "The lamb is placed before the first move."
	case !applies:
		return m.mode.refusal
	case command == ChangePlayers && m.mode != Seating && m.isInMatch():
		return "The players of a match are fixed: n starts another game."
	case command == Save && c.source().mode.IsExercise():
		return c.source().mode.refusal
	case (command == Move || command == Hint) && m.mode.IsExercise() && m.isHeld():
		return "Press Enter to go on."
	case (command == Move || command == Hint) && m.outcome().Over:
		return gameOver
	case (command == Move || command == Resign || command == Autoplay) && m.isUnattended():
		return "The machine plays both sides: press t to take one."
	case command == Resign && m.ply == 0:
		return "The game has not begun: n sets up another."
	case command == Undo && !m.canUndo():
		return "There is no move to undo."
	case command == Redo && m.ply == len(m.record.Moves):
		return "There is no move to redo."
	}
	return ""
}

func (c *Controller) allows(command Command) bool { return c.Refusal(command) == "" }
