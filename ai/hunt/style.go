package hunt

import (
	"bergerie/board"
	"bergerie/board/ints"
)

// Style is a taste in moves, which a level keeps for a whole game. Its value is a plain English name that never changes.
type Style string

// The styles.
const (
	Steady    Style = "steady"     // has no preference
	Central   Style = "central"    // steps towards the middle files
	Outside   Style = "outside"    // steps towards the edges
	LeftWing  Style = "left wing"  // steps towards file a
	RightWing Style = "right wing" // steps away from file a
)

// Styles lists every style.
var Styles = [...]Style{Steady, Central, Outside, LeftWing, RightWing}

// StyleOf returns the style in which a level plays the game of a seed. The wolves of levels 3 and 4 follow it only in the
// game of four wolves on 8×8.
func StyleOf(level int, seed uint64) Style {
	dice := board.NewDice(seed, uint64(ints.Clamp(level, 1, Levels)))
	return Styles[dice.Roll(len(Styles))]
}

// likes reports whether a move is to the style's taste.
func (s Style) likes(b *bitboard, m move) bool {
	goesLeft, isInLeftHalf := m.to.x() < m.from.x(), 2*m.from.x() < b.width()
	switch s {
	case Central:
		return goesLeft != isInLeftHalf
	case Outside:
		return goesLeft == isInLeftHalf
	case LeftWing:
		return goesLeft
	case RightWing:
		return !goesLeft
	}
	return false
}

// taste is what makes a level choose among its near-equal moves. It adds points to each move at the root of the search, so it
// never hides a win or a loss, and costs at most twice its strength.
type taste struct {
	style    Style
	strength int // in points, for a move that the style likes; every move also gets up to as many by the dice
}

// contactRows is the distance below the pack within which the lamb has no taste.
const contactRows = 3

func (t taste) bonus(b *bitboard, m move, dice *board.Dice) int {
	if b.lambsTurn && (m.to.y < m.from.y || int(m.to.y) >= b.low-contactRows) {
		// The lamb only chooses its way up to the pack. Once there, its chances hang on smaller differences than a taste.
		return 0
	}
	bonus := dice.Roll(t.strength + 1)
	if t.style.likes(b, m) {
		bonus += t.strength
	}
	return bonus
}
