package warview

import (
	"strconv"

	"bergerie/board/war"
	"bergerie/ui/internal/lang"
)

// event is what a move does.
type event struct {
	move war.Move
	// met is the unit on the move's cell, or 0.
	met war.Unit
	// fallen counts the soldiers lost by both sides, and left those of the unit that then holds the cell.
	fallen, left int
	isWon        bool
}

func newEvent(p *war.Position, move war.Move) event {
	e := event{move: move, met: p.At(move.To), left: p.Soldiers(move.Unit)}
	switch {
	case e.isFusion():
		e.left += p.Soldiers(e.met)
	case e.isFight():
		mine, theirs := p.Rules().Fight(p.Soldiers(move.Unit), p.Soldiers(e.met))
		e.fallen = p.Soldiers(move.Unit) + p.Soldiers(e.met) - mine - theirs
		e.left, e.isWon = mine+theirs, mine > 0
	}
	return e
}

func (e event) isFusion() bool { return e.met != 0 && e.met.Side() == e.move.Unit.Side() }
func (e event) isFight() bool  { return e.met != 0 && !e.isFusion() }

// tell says what the move does, with no full stop.
func (e event) tell(c *lang.Catalogue) string {
	unit, to := unitName(e.move.Unit), e.move.To
	switch {
	case e.met == 0:
		return c.T("%s goes to row %d, column %d", unit, to.Y+1, to.X+1)
	case e.isFusion():
		return c.T("%s fuses with %s: %d soldiers", unit, unitName(e.met), e.left)
	case e.isWon:
		return c.T("%s attacks %s: %d fall, %d remain", unit, unitName(e.met), e.fallen, e.left)
	case e.left > 0:
		return c.T("%s attacks %s and loses: %d fall, %d remain", unit, unitName(e.met), e.fallen, e.left)
	}
	return c.T("%s attacks %s: all %d fall", unit, unitName(e.met), e.fallen)
}

// boardMark is for the cell of the unit met, before the move is played.
func (e event) boardMark() string {
	sign := "-"
	switch {
	case e.isFusion():
		sign = "="
	case e.isWon:
		sign = "+"
	}
	return sign + strconv.Itoa(e.left)
}

// brief is for the list of moves.
func (e event) brief(c *lang.Catalogue) string {
	unit, met := unitName(e.move.Unit), e.met
	switch {
	case met == 0:
		return moveName(c, e.move)
	case e.isFusion():
		return c.T("%s joins %s", unit, unitName(met))
	case e.isWon:
		return c.T("%s beats %s", unit, unitName(met))
	case e.left > 0:
		return c.T("%s loses to %s", unit, unitName(met))
	}
	return c.T("%s falls with %s", unit, unitName(met))
}

// eventsOf plays a game's moves, which are legal.
func eventsOf(start war.Position, moves []string) []event {
	events := make([]event, len(moves))
	for i, text := range moves {
		move, _ := war.ParseMove(text)
		events[i] = newEvent(&start, move)
		start.Apply(move)
	}
	return events
}
