package duel

import (
	"strconv"

	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// Info implements shell.View.
func (t *Table) Info(c widget.Canvas) { t.DrawMoves(c.Below(t.DrawPlayers(c))) }

// DrawPlayers draws how the game stands and who plays, and returns the next free row.
func (t *Table) DrawPlayers(c widget.Canvas) int {
	state := t.Match.State()
	headline := c.T(t.words.ToMove[state.Turn()])
	if t.Match.Over() {
		headline = t.verdict()
	}
	y := c.Paragraph(0, headline, c.Theme.Text.Bold(true))
	margin := ints.Max(text.Width(c.T(t.words.Sides[0])), text.Width(c.T(t.words.Sides[1]))) + 4
	for side := board.Side(0); side < 2; side++ {
		c.Put(0, y, t.words.Glyphs[side], c.Theme.Key)
		style := c.Theme.Text.Bold(side == state.Turn() && !t.Match.Over())
		if c.Width < margin+12 {
			c.Print(2, y, t.seatName(side), style)
		} else {
			c.Print(2, y, c.T(t.words.Sides[side]), style)
			c.Print(margin, y, t.seatName(side), style)
		}
		y++
	}
	return t.drawThinking(c, y)
}

// drawThinking shows the progress of long work, or else what the top level's last move rested on.
func (t *Table) drawThinking(c widget.Canvas, y int) int {
	if progress, _ := t.Match.Thinking(); t.thinksAtLength() {
		x := c.Print(0, y, c.T("Proving"), c.Theme.Text) + 1
		c.Sub(x, y, c.Width, 1).Bar(0, progress.Done, progress.Total)
		return y + 1
	}
	lastMover := t.Match.State().Turn().Other()
	for _, side := range [2]board.Side{lastMover, lastMover.Other()} {
		if basis := t.Match.Bases()[side]; basis != ai.Unstated && roster.Level(t.Match.Seats()[side].Machine) == roster.Levels {
			how := map[ai.Basis]lang.Text{ai.Proof: "Level %d plays by proof", ai.Search: "Level %d plays by search"}[basis]
			c.Print(0, y, c.T(how, roster.Levels), c.Theme.Faint)
			return y + 1
		}
	}
	return y
}

// DrawMoves fills the canvas with the latest moves, two to a row.
func (t *Table) DrawMoves(c widget.Canvas) {
	heading := c.T("Moves")
	if t.Match.Record().Assisted {
		heading = c.T("%s (assisted)", heading)
	}
	c.Rule(0, heading)
	if c = c.Below(1); c.Height == 0 {
		return
	}
	played := t.Match.Played()
	rows := (len(played) + 1) / 2
	first := ints.Max(0, rows-c.Height)
	numberWidth, moveWidth := len(strconv.Itoa(rows))+1, 0
	for _, move := range played[2*first:] {
		moveWidth = ints.Max(moveWidth, len(move))
	}
	if numberWidth+2*moveWidth+2 > c.Width {
		numberWidth = -1
	}
	for ply := 2 * first; ply < len(played); ply++ {
		y := ply/2 - first
		if numberWidth > 0 {
			c.Print(0, y, text.PadLeft(strconv.Itoa(ply/2+1)+".", numberWidth), c.Theme.Faint)
		}
		c.Print(numberWidth+1+ply%2*(moveWidth+1), y, played[ply], c.Theme.Text.Bold(ply == len(played)-1))
	}
}

// Banner returns who won, once the game is over; and why, if the info panel is hidden.
func (t *Table) Banner() string {
	if t.Match.Over() && t.Shell.FullScreen() {
		return t.verdict()
	}
	return t.winner()
}

func (t *Table) winner() string {
	switch outcome := t.Match.Outcome(); {
	case !outcome.Over:
		return ""
	case outcome.Draw:
		return t.Shell.T("Draw")
	default:
		return t.Shell.T(t.words.Wins[outcome.Winner])
	}
}

func (t *Table) verdict() string {
	return t.Shell.T("%s: %v.", t.winner(), t.Match.Outcome().Why)
}

// Status implements shell.View.
func (t *Table) Status() string {
	s, m := t.Shell, t.Match
	notch, notches := m.Pace.Notch()
	switch {
	case m.IsReplay():
		return s.T("Replay: ply %d of %d, speed %d of %d. Enter plays on from here; Esc leaves.", len(m.Played()), len(m.Whole().Moves), notch, notches)
	case m.Over():
		return s.T("Game over: s saves it, v replays it, R is a rematch and n a new game.")
	case m.HumansTurn():
		return s.T(t.words.Prompt[m.State().Turn()])
	case m.Paused():
		return s.T("Paused. Press Space to go on.")
	case t.thinksAtLength():
		return s.T("The machine is working out a proof. Press Space to have it move now.")
	case m.Unattended():
		return s.T("The machine plays itself at speed %d of %d. Space pauses.", notch, notches)
	}
	return s.T("The machine is thinking…")
}
