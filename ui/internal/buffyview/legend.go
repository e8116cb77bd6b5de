package buffyview

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/ui/internal/widget"
)

var habits = [3]board.Message{
	buffy.Human:   "steps at random",
	buffy.Vampire: "bites a human beside it, or else takes one step",
	buffy.Buffy:   "slays a vampire beside her, or else takes two steps",
}

var fateMeanings = [3]board.Message{
	buffy.Slain: "a vampire is slain", buffy.Died: "a bitten human dies", buffy.Turned: "a bitten human becomes a vampire",
}

// explain names a kind and says what it does, if that is known.
func (v *view) explain(index int) string {
	kind := model.Kinds()[index]
	habit := v.shell.Name(kind.About, kind.FrenchAbout)
	if index < len(habits) {
		habit = v.shell.T(habits[index])
	}
	if habit == "" {
		return v.kindName(kind)
	}
	return v.shell.T("%s: %s", v.kindName(kind), habit)
}

// Legend implements shell.Legender. The rules explain the course's kinds, so it is about the rest.
func (v *view) Legend() string {
	lines := []string{v.shell.T("In a crowd seen from afar, each is a dot of its letter's colour. While you steer, the nearest vampire is underlined.")}
	for i, kind := range model.OtherKinds() {
		lines = append(lines, string(kind.Glyph)+" "+v.explain(len(habits)+i))
	}
	return strings.Join(lines, "\n")
}

// writeLegend says what each kind on the field does, and what each mark means.
func (v *view) writeLegend(w *widget.Writer) {
	write := func(glyph rune, style tcell.Style, meaning string) {
		w.Print(string(glyph), w.Theme.On(style, w.Theme.Ground))
		w.Print(" ", widget.Plain)
		w.Paragraph(meaning, widget.Plain)
	}
	for _, kind := range append([]int{int(buffy.Buffy), int(buffy.Vampire), int(buffy.Human)}, v.otherKindsInPlay()...) {
		write(model.Kinds()[kind].Glyph, styleOf(&w.Theme, kind), v.explain(kind))
	}
	for fate, glyph := range fateGlyphs {
		write(glyph, w.Theme.Allowed, w.T(fateMeanings[fate]))
	}
	write('2', w.Theme.Trail, w.T("two share the cell"))
	if v.steering != nil {
		w.Paragraph(w.T("The nearest V is underlined."), widget.Plain)
	}
}

// writeBriefLegend leaves h and V to the titles of the charts, unless only their colours show.
func (v *view) writeBriefLegend(w *widget.Writer) {
	if v.board.ShowsPixels() {
		w.Swatch(styleOf(&w.Theme, int(buffy.Human)), w.T("human"))
		w.Swatch(styleOf(&w.Theme, int(buffy.Vampire)), w.T("vampire"))
		w.Tab(0)
		w.Swatch(w.Theme.Allowed, w.T("a bite or a kill"))
		w.Tab(0)
	} else {
		w.Paragraph(w.T("x slain   ! dead\n* turned  2 shared"), w.Theme.Faint)
	}
	for _, index := range v.otherKindsInPlay() {
		kind := model.Kinds()[index]
		w.Print(string(kind.Glyph), w.Theme.On(styleOf(&w.Theme, index), w.Theme.Ground))
		w.Line(" "+v.kindName(kind), widget.Plain)
	}
}

// otherKindsInPlay returns the places among model.Kinds of the registered kinds that the field started with.
func (v *view) otherKindsInPlay() (kinds []int) {
	for i, count := range v.settings.others {
		if count > 0 {
			kinds = append(kinds, len(habits)+i)
		}
	}
	return kinds
}
