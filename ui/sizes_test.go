package ui

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/ai"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/task"
)

// shrinkingScreen is a terminal that is resized in the middle of a picture, as tcell does it on a goroutine of its own.
type shrinkingScreen struct {
	tcell.SimulationScreen
	// It has the size small once it has been asked more than calls times, unless that is negative.
	calls int
	small image.Point
}

func (s *shrinkingScreen) Size() (int, int) {
	if s.calls == 0 {
		return s.small.X, s.small.Y
	}
	s.calls--
	return s.SimulationScreen.Size()
}

func openShrinking(t *testing.T, language string) (*player, *shrinkingScreen) {
	screen := &shrinkingScreen{SimulationScreen: tcell.NewSimulationScreen("UTF-8"), calls: -1}
	return openOn(t, screen, lang.Locale{Language: language}, Options{Seed: 1}), screen
}

// sweepsSizes waits for no job, so that it can be used while one runs.
func (p *player) sweepsSizes(screen *shrinkingScreen, sizes ...image.Point) {
	p.Helper()
	resize := func(size image.Point) { p.onLoop(func() { screen.SetSize(size.X, size.Y) }) }
	before := p.text()
	for _, size := range sizes {
		resize(size)
		if size.X >= 20 && size.Y > 0 && strings.Contains(p.text(), "Terminal trop") != (size.X < 60 || size.Y < 18) {
			p.Errorf("at %v:\n%s", size, p.text())
		}
	}
	resize(image.Pt(80, 24))
	for calls := 0; calls < 5; calls++ {
		calls := calls
		p.onLoop(func() { screen.calls, screen.small = calls, image.Pt(calls%3, 24*(calls%2)) })
	}
	p.onLoop(func() { screen.calls = -1 })
	if p.hasEnded() {
		p.Fatalf("the program has ended on\n%s", before)
	}
	if after := p.text(); after != before && !p.scrollsAtLeastSize(screen) {
		p.Errorf("the screen was\n%s\nand is now\n%s", before, after)
	}
}

// scrollsAtLeastSize reports whether the screen has a scrollbar at 60×18, so that a view may have moved.
func (p *player) scrollsAtLeastSize(screen *shrinkingScreen) bool {
	p.onLoop(func() { screen.SetSize(60, 18) })
	defer p.onLoop(func() { screen.SetSize(80, 24) })
	return strings.Contains(p.text(), "░")
}

var tooSmall = []image.Point{{0, 0}, {0, 24}, {80, 0}, {1, 1}, {2, 24}, {3, 2}, {80, 1}, {59, 30}, {80, 17}}

func TestEveryScreenSurvivesEverySize(t *testing.T) {
	skipIfShort(t)
	p, screen := openShrinking(t, "fr")
	stop := 0
	tour(p, func() {
		stop++
		before := p.text()
		p.sweepsSizes(screen, tooSmall...)
		p.seesAgain(before)
		// Between them, the stops cover each width up to 160 and each height up to 60.
		p.sweepsSizes(screen, image.Pt(60, 18), image.Pt(60+stop, 18+stop%43), image.Pt(1000, 18), image.Pt(60, 300))
	})
	p.sweepsSizes(screen, image.Pt(1000, 1000))
}

func TestAProgressBarSurvivesEverySizeAndEveryCount(t *testing.T) {
	p, screen := openShrinking(t, "fr")
	for _, progress := range []ai.Progress{{Done: 1, Total: 2}, {Done: 3, Total: 2}, {Done: -1, Total: 2}, {Done: 5}} {
		progress, reported := progress, make(chan struct{})
		p.onLoop(func() {
			p.shell.Await("Review", func(job *task.Job, report func(ai.Progress)) func() {
				report(progress)
				close(reported)
				<-job.Context().Done()
				return func() {}
			})
		})
		<-reported
		before := p.sees("annuler").text()
		p.sweepsSizes(screen, append(tooSmall, image.Pt(60, 18), image.Pt(300, 100))...)
		p.seesAgain(before).presses("Esc").seesNo("annuler")
	}
}
