package wording

import (
	"bergerie/ai/method"
	"bergerie/board"
	"bergerie/ui/internal/lang"
)

var ideaNames = map[method.Idea]board.Message{
	method.AdvanceLine:    "advance the line",
	method.StartElsewhere: "step inwards",
	method.BringUpRear:    "bring up the rear",
	method.StepAhead:      "send a wolf ahead",
	method.MendLine:       "mend the line",
	method.Trap:           "shut the trap",
}

// The tests of ai/method check each rule against the table.
var ideaRules = map[method.Idea]board.Message{
	method.AdvanceLine:    "Move the wolf on the edge first, then each of the others in turn. All step away from that edge, and the line is whole again a row down.",
	method.StartElsewhere: "From a whole line, c and g step inwards. Start with g if the lamb is on files a to d and within three rows; otherwise with c. If the wolves began the game, swap left and right.",
	method.BringUpRear:    "While the line is broken, move a wolf of the back row, never onto the edge. Those in front stay where they are.",
	method.StepAhead:      "The back row waits. A wolf of the next row steps forward, to stand two rows ahead of it.",
	method.MendLine:       "One step of a back-row wolf puts the wolves two and two, as they stand halfway through the advance. Play it, then finish the advance.",
	method.Trap:           "When the lamb is against the edge with one free square left, step onto that square.",
}

// IdeaName names an idea of the wolves' method in a few words, in lower case.
func IdeaName(c lang.Translator, idea method.Idea) string { return c.T(ideaNames[idea]) }

// IdeaRule tells how to apply an idea at the board.
func IdeaRule(c lang.Translator, idea method.Idea) string { return c.T(ideaRules[idea]) }
