package warview

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/tactics"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/lang"
)

// purpose is what a move gains. Each is a fact about the board, and the first that holds is given.
type purpose int

const (
	winsGame   purpose = iota
	winsFight          // the attack costs the enemy more soldiers
	tradesUnit         // any other attack
	escapes            // other could destroy the unit, and now none can
	rescues            // the unit fuses with other, which could be destroyed, and now none can destroy the two
	outgrows           // the fusion makes a unit larger than any enemy
	grows              // any other fusion
	threatens          // the unit could now destroy other, and could not before
	keepsLead          // the side is ahead, and none of its units can be destroyed
	closesIn           // the unit is now nearer to other, which it beats
	staysSafe          // none can destroy the unit, though one is strong enough
	waits              // none is strong enough to, wherever it goes
	takesRisk          // other can destroy the unit
)

// purposeOf explains a legal move, and returns the other unit that the explanation names.
func purposeOf(before war.Position, move war.Move) (purpose, war.Unit) {
	e, after, side := newEvent(&before, move), before, before.Turn()
	after.Apply(move)
	gain := after.Total(side) - after.Total(side.Other()) - (before.Total(side) - before.Total(side.Other()))
	switch {
	case after.Outcome().WonBy(side):
		return winsGame, 0
	case e.isFight() && gain > 0:
		return winsFight, e.met
	case e.isFight():
		return tradesUnit, e.met
	}
	threat := attackerOf(&after, move.Unit)
	switch {
	case threat == 0 && attackerOf(&before, move.Unit) != 0:
		return escapes, attackerOf(&before, move.Unit)
	case threat == 0 && e.isFusion() && attackerOf(&before, e.met) != 0:
		return rescues, e.met
	case e.isFusion() && e.left > largest(&after, side.Other()):
		return outgrows, e.met
	case e.isFusion():
		return grows, e.met
	}
	return purposeOfStep(&before, &after, move, threat)
}

func purposeOfStep(before, after *war.Position, move war.Move, threat war.Unit) (purpose, war.Unit) {
	side, from := move.Unit.Side(), before.Cell(move.Unit)
	var prey war.Unit
	for _, enemy := range after.Units(side.Other()) {
		at := after.Cell(enemy)
		switch {
		case !beats(after, move.Unit, enemy):
		case war.Reaches(move.To, at) && !war.Reaches(from, at):
			return threatens, enemy
		case distance(move.To, at) < distance(from, at) && (prey == 0 || distance(move.To, at) < distance(move.To, after.Cell(prey))):
			prey = enemy
		}
	}
	switch {
	case after.Total(side) > after.Total(side.Other()) && isSafe(after, side):
		return keepsLead, 0
	case threat != 0:
		return takesRisk, threat
	case prey != 0:
		return closesIn, prey
	case after.Soldiers(move.Unit) > largest(after, side.Other()):
		return waits, 0
	}
	return staysSafe, 0
}

func distance(a, b board.Cell) int { return ints.Abs(a.X-b.X) + ints.Abs(a.Y-b.Y) }

func largest(p *war.Position, side board.Side) int {
	max := 0
	for _, unit := range p.Units(side) {
		max = ints.Max(max, p.Soldiers(unit))
	}
	return max
}

func isSafe(p *war.Position, side board.Side) bool {
	for _, unit := range p.Units(side) {
		if attackerOf(p, unit) != 0 {
			return false
		}
	}
	return true
}

func explain(c *lang.Catalogue, p war.Position, move war.Move) string {
	why, other := purposeOf(p, move)
	told := newEvent(&p, move).tell(c)
	switch why {
	case winsGame:
		return c.T("%s. That wins the game.", told)
	case winsFight:
		return c.T("%s. The enemy loses more.", told)
	case tradesUnit:
		return c.T("%s. Nothing better is in sight.", told)
	case escapes:
		return c.T("%s, and is safe from %s.", told, unitName(other))
	case rescues:
		return c.T("%s. That saves %s.", told, unitName(other))
	case outgrows:
		return c.T("%s, more than any enemy unit has.", told)
	case grows:
		return c.T("%s, which are harder to beat.", told)
	case threatens:
		return c.T("%s, and threatens %s.", told, unitName(other))
	case keepsLead:
		return c.T("%s. You lead, and no unit is in danger.", told)
	case closesIn:
		return c.T("%s, nearer to %s, which it beats.", told, unitName(other))
	case waits:
		return c.T("%s: a waiting move. No gain is in sight.", told)
	case staysSafe:
		return c.T("%s, where no enemy can beat it.", told)
	}
	return c.T("%s. %s can beat it, but nothing better is in sight.", told, unitName(other))
}

func (v *view) newAdviser() duelview.Adviser {
	p, catalogue := v.position, &v.Shell.Catalogue
	return func(ctx context.Context) (duelview.Hint, error) {
		choice, err := tactics.Search(0).Choose(ctx, ai.Request{State: war.NewState(p)})
		if err != nil {
			return duelview.Hint{}, err
		}
		move, err := war.ParseMove(choice.Move)
		return duelview.Hint{From: p.Cell(move.Unit), To: move.To, Explain: func() string { return explain(catalogue, p, move) }}, err
	}
}
