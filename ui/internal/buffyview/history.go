package buffyview

import (
	"sort"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/board/ints"
)

// maxKeptPieces bounds the memory of past turns, to about 48 MB.
const maxKeptPieces = 8_000_000

// piece is a humanoid as one turn shows it. kind is its place among model.Kinds.
type piece struct{ x, y, kind int16 }

func (p piece) cell() board.Cell { return board.Cell{X: int(p.x), Y: int(p.y)} }

// history is a run and its past. Stepping back only shows an earlier picture, so it never changes the run.
type history struct {
	field *model.Field
	// shown is the turn on the screen.
	shown int
	// startCount is the number of humanoids at turn 0.
	startCount int
	// pictures holds the pieces after each turn from firstKept on, keptPieces in all.
	pictures                         [][]piece
	firstKept, keptPieces, maxPieces int
	// counts holds the numbers of humans and of vampires after each turn, and maxCount the greatest.
	counts   [2][]int
	maxCount int
	// events is in order of turns.
	events []model.Event
	// goneAfter is, for humans and for vampires, the turn after which none was left, or -1.
	goneAfter [2]int
}

func newHistory(field *model.Field, maxPieces int) *history {
	h := &history{field: field, maxPieces: maxPieces, goneAfter: [2]int{-1, -1}, maxCount: 1}
	h.record()
	h.startCount = h.keptPieces
	return h
}

func (h *history) record() {
	humanoids := h.field.Humanoids()
	picture := make([]piece, len(humanoids))
	for i, humanoid := range humanoids {
		at := humanoid.Position()
		picture[i] = piece{int16(at.X), int16(at.Y), int16(model.KindOf(humanoid))}
	}
	h.pictures = append(h.pictures, picture)
	h.keptPieces += len(picture)
	for h.keptPieces > h.maxPieces && len(h.pictures) > 1 {
		h.keptPieces -= len(h.pictures[0])
		h.pictures[0] = nil
		h.pictures = h.pictures[1:]
		h.firstKept++
	}
	h.events = append(h.events, h.field.Events()...)
	for kind := range h.counts {
		count := h.field.Count(model.Kinds()[kind].Name)
		h.counts[kind] = append(h.counts[kind], count)
		h.maxCount = ints.Max(h.maxCount, count)
		if count == 0 && h.goneAfter[kind] < 0 {
			h.goneAfter[kind] = h.field.Turn()
		}
	}
}

// show goes to a turn that is kept or, if that is the next one, plays it.
func (h *history) show(turn int) {
	if turn > h.field.Turn() {
		h.field.NextTurn()
		h.record()
	}
	h.shown = ints.Clamp(turn, h.firstKept, h.field.Turn())
}

func (h *history) pieces() []piece { return h.pictures[h.shown-h.firstKept] }

func (h *history) count(kind buffy.Kind) int { return h.counts[kind][h.shown] }

// isOver reports whether the last vampire has fallen, by the turn shown.
func (h *history) isOver() bool { return h.count(buffy.Vampire) == 0 }

func (h *history) eventsUpTo(turn int) []model.Event {
	return h.events[:sort.Search(len(h.events), func(i int) bool { return h.events[i].Turn > turn })]
}

// shownEvents returns the events of the turn shown.
func (h *history) shownEvents() []model.Event {
	return h.eventsUpTo(h.shown)[len(h.eventsUpTo(h.shown-1)):]
}
