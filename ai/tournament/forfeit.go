package tournament

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"bergerie/ai/arena"
	"bergerie/ai/internal/sandbox"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/war"
)

// A record stores why a side forfeits as a JSON list: a code, and then the arguments of the code's message. An argument
// is a text, a whole number or, for a cause within a cause, another such list:
//
//	["illegal","a1-a2",["lamb-no-piece","a1"]]
//
// A message can thus be reworded, and shown in any language, without harm to the records that exist.

// textCode is the code of a fault that has none of its own. Its one argument is the fault's English.
const textCode = "text"

// faultMessages gives each code its message. A code, and the order and the types of its arguments, never change.
var faultMessages = map[string]board.Message{
	textCode: "%s",

	"not-ready":          arena.ErrNotReady,
	"late":               arena.ErrLate,
	"exited":             arena.ErrExited,
	"flood":              arena.ErrFlood,
	"illegal":            arena.ErrIllegal,
	"not-compiled":       errNotCompiled,
	"refused":            errRefused,
	"asleep":             arena.ErrAsleep,
	"printing":           arena.ErrPrinting,
	"memory":             sandbox.ErrMemory,
	"processes":          sandbox.ErrProcesses,
	"files":              sandbox.ErrFiles,
	"file-count":         sandbox.ErrFileCount,
	"withheld":           errWithheld,
	"kit-cell":           arena.ErrKitCell,
	"kit-unfilled":       arena.ErrKitUnfilled,
	"kit-no-target":      arena.ErrKitNoTarget,
	"kit-no-unit":        arena.ErrKitNoUnit,
	"kit-from-one":       arena.ErrKitFromOne,
	"kit-swapped":        arena.ErrKitSwapped,
	"kit-both-slips":     arena.ErrKitFromOneSwapped,
	"lamb-notation":      lamb.ErrNotation,
	"lamb-off-board":     lamb.ErrOffBoard,
	"lamb-no-piece":      lamb.ErrNoPiece,
	"lamb-lambs-turn":    lamb.ErrLambsTurn,
	"lamb-wolves-turn":   lamb.ErrWolvesTurn,
	"lamb-not-diagonal":  lamb.ErrNotDiagonal,
	"lamb-wolf-retreats": lamb.ErrWolfRetreats,
	"lamb-occupied":      lamb.ErrOccupied,
	"war-notation":       war.ErrNotation,
	"war-no-unit":        war.ErrNoUnit,
	"war-enemy":          war.ErrEnemy,
	"war-off-board":      war.ErrOffBoard,
	"war-reach":          war.ErrReach,
}

// releasedCodes gives the code of each English format that release 3af4afe stored in the place of one.
// These are texts in users' files, so they stay as they are when a message is reworded.
var releasedCodes = map[string]string{
	"%s":                             textCode,
	"it did not say ready within %v": "not-ready",
	"it did not move within %v":      "late",
	"it stopped: %s":                 "exited",
	"it wrote more than 1 MiB without answering":          "flood",
	"it played %q: %v":                                    "illegal",
	"it does not compile":                                 "not-compiled",
	"%v (in the C++ kit: x_final = %d, y_final = %d)":     "kit-cell",
	"%v (in the C++ kit: ia did not fill in deplacement)": "kit-unfilled",
	"%q is not a move: write it like e1-d2":               "lamb-notation",
	"%s is off the board":                                 "lamb-off-board",
	"there is no piece on %s":                             "lamb-no-piece",
	"it is the lamb's turn":                               "lamb-lambs-turn",
	"it is the wolves' turn":                              "lamb-wolves-turn",
	"%s is not one diagonal step from %s":                 "lamb-not-diagonal",
	"wolves only move down the board":                     "lamb-wolf-retreats",
	"%s is occupied":                                      "lamb-occupied",
	"there is no unit %d":                                 "war-no-unit",
	"unit %d belongs to the other side":                   "war-enemy",
	"row %d, column %d is off the board":                  "war-off-board",

	"%v (in the C++ kit: x_final and y_final are -1, as before ia was called)":                                 "kit-no-target",
	"%v (in the C++ kit: x_final = %d, y_final = %d, but neither x_initial, y_initial nor unite gives a unit)": "kit-no-unit",
	"%q is not a move: write the unit, the row and the column, like 3 4 5":                                     "war-notation",
	"unit %d cannot go there: a unit moves 1, 2 or 3 cells straight, or exactly 2 diagonally":                  "war-reach",
}

func encodeFault(fault error) string {
	encoded, _ := json.Marshal(faultList(fault)) // Texts, numbers and lists never fail.
	return string(encoded)
}

// faultList returns a fault's code, and then its arguments.
func faultList(fault error) []any {
	var message board.Message
	var details []any
	switch fault := fault.(type) {
	case board.Message:
		message = fault
	case *board.Error:
		message, details = fault.Reason, fault.Details
	}
	code, found := codeOf(message)
	if !found {
		return []any{textCode, fault.Error()}
	}
	list := []any{code}
	for _, detail := range details {
		switch detail := detail.(type) {
		case error:
			list = append(list, faultList(detail))
		case fmt.Stringer:
			list = append(list, detail.String())
		default:
			list = append(list, detail)
		}
	}
	return list
}

func codeOf(message board.Message) (string, bool) {
	for code, known := range faultMessages {
		if known == message {
			return code, true
		}
	}
	return "", false
}

// decodeFault returns nil for a text that is not a list. A list that it does not understand, such as one with
// a later version's code, still counts as a forfeit, and is shown as it is stored.
func decodeFault(stored string) (fault error) {
	var list []json.RawMessage
	var code string
	if json.Unmarshal([]byte(stored), &list) == nil && len(list) > 0 && json.Unmarshal(list[0], &code) == nil {
		fault = faultOf(code, list[1:], stored)
	}
	return fault
}

func faultOf(code string, arguments []json.RawMessage, stored string) error {
	if current, isReleased := releasedCodes[code]; isReleased {
		code = current
	}
	message, isKnown := faultMessages[code]
	switch {
	case !isKnown || len(arguments) != strings.Count(string(message), "%"):
		return errors.New(stored)
	case len(arguments) == 0:
		return message
	}
	details := make([]any, len(arguments))
	for i, argument := range arguments {
		details[i] = decodeArgument(argument)
	}
	return message.With(details...)
}

func decodeArgument(stored json.RawMessage) any {
	var text string
	var number int
	switch cause := decodeFault(string(stored)); {
	case cause != nil:
		return cause
	case json.Unmarshal(stored, &text) == nil:
		return text
	case json.Unmarshal(stored, &number) == nil:
		return number
	}
	return string(stored)
}
