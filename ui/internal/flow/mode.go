package flow

import "bergerie/board"

// Mode is what the game in front is doing. It decides which commands apply, and
// what is saved, scored and remembered.
type Mode int

// The modes. The first four are stages of a real game, which is saved at each move.
const (
	// Placing waits for the lamb's start square.
	Placing Mode = iota
	// Seating waits to be told who plays, because the record names a machine that this program lacks.
	Seating
	Playing
	// Over has its result and its players fixed.
	Over
	// These stand in front of a real game, which waits. None is scored, and only a replay can be saved.
	Replay
	Puzzle
	Lesson
)

// IsRealGame reports whether the mode is a stage of a real game.
func (m Mode) IsRealGame() bool { return m <= Over }

// IsExercise reports whether the mode is a puzzle or a lesson, where each move is judged.
func (m Mode) IsExercise() bool { return m >= Puzzle }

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
)

// modesOf lists the modes in which each command applies.
var modesOf = map[Command][]Mode{
	Move:          {Playing, Puzzle, Lesson},
	Place:         {Placing, Playing},
	Undo:          {Placing, Seating, Playing, Over, Puzzle, Lesson},
	Redo:          {Placing, Seating, Playing, Over, Puzzle, Lesson},
	ChangePlayers: {Placing, Seating, Playing, Over},
	NewGame:       {Placing, Seating, Playing, Over, Puzzle, Lesson},
	Rematch:       {Over, Puzzle, Lesson},
	Hint:          {Playing, Replay, Puzzle, Lesson},
	Save:          {Placing, Seating, Playing, Over, Replay},
	Resign:        {Playing},
	Autoplay:      {Playing},
	TakeOver:      {Replay},
	Leave:         {Replay, Puzzle, Lesson},
}

// refusals holds what each mode says of a command that does not apply.
var refusals = map[Mode]board.Message{
	Placing: "Place the lamb first: Enter leaves it where it stands.",
	Seating: "Say first who plays: press t.",
	Playing: "The game is not over yet.",
	Over:    gameOver,
	Replay:  "This is a replay: Enter plays on from here, Esc goes back to the game.",
	Puzzle:  "This is a puzzle: Esc goes back to the game.",
	Lesson:  "This is a lesson: Esc goes back to the game.",
}

const gameOver board.Message = "The game is over: R for a rematch, n for a new game."

// Refusal says why a command does not apply now, and is empty if it does.
func (c *Controller) Refusal(command Command) board.Message {
	m := c.front()
	applies := false
	for _, mode := range modesOf[command] {
		applies = applies || mode == m.mode
	}
	switch {
	case command == Place && (!applies || m.ply > 0 && m.hasEarlierTurn()):
		return "The lamb is placed before the first move."
	case !applies:
		return refusals[m.mode]
	case command == Save && c.source().mode.IsExercise():
		return refusals[c.source().mode]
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
