package shell

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

const (
	leastWidth, leastHeight = 60, 18
	// The panels' column grows with the terminal, between these widths.
	narrowPanels, usualPanels, widePanels = 20, 30, 40
)

func (s *Shell) draw(c widget.Canvas) {
	s.spots.Reset()
	c.Screen.HideCursor()
	if s.Theme.Text != tcell.StyleDefault {
		c.Fill(' ', s.Theme.Text)
	}
	if s.tooSmall = c.Width < leastWidth || c.Height < leastHeight; s.tooSmall {
		c.Paragraph(0, s.T("Terminal too small: Bergerie needs %d×%d.", leastWidth, leastHeight), s.Theme.Warning)
		return
	}
	view := s.view()
	if s.fullScreen {
		view.Board().Draw(c.Sub(0, 0, c.Width, c.Height-1), view.Grid())
	} else {
		s.drawTabs(c.Sub(0, 0, c.Width, 1))
		s.drawWindows(c.Sub(0, 1, c.Width, c.Height-2), view)
	}
	s.drawStatus(c)
	if s.topDialog() == nil {
		return
	}
	for _, window := range s.dialogs {
		s.spots.Reset()
		c.Screen.HideCursor()
		window.Draw(c)
	}
}

func (s *Shell) drawTabs(c widget.Canvas) {
	x := 0
	for index, tab := range s.tabs {
		index, title, style := index, " "+s.T(tab.Title)+" ", s.Theme.Text
		if index == s.current {
			title, style = "["+s.T(tab.Title)+"]", s.Theme.Chosen.Bold(true)
		}
		c.Sub(x, 0, text.Width(title), 1).OnClick(func() { s.showTab(index) })
		x = c.Print(x, 0, title, style)
	}
	bar := s.barKeys()
	for len(bar) > 0 && s.Legend(bar, c.Width-x-2, 1).Height > 1 {
		bar = bar[1:]
	}
	legend := s.Legend(bar, c.Width, 1)
	legend.Draw(c.Sub(ints.Max(x, c.Width-legend.Width-1), 0, c.Width, 1))
}

func (s *Shell) drawWindows(c widget.Canvas, view View) {
	panelWidth := ints.Clamp(c.Width/4, usualPanels, widePanels)
	panelWidth = ints.Clamp(c.Width-s.tabs[s.current].BoardColumns, narrowPanels, panelWidth)
	view.Board().Draw(c.Sub(0, 0, c.Width-panelWidth, c.Height), view.Grid())

	panels := c.Sub(c.Width-panelWidth, 0, panelWidth, c.Height)
	// The keys get a fixed height, so that the panels stay still as keys come and go.
	keysHeight := ints.Min(c.Height/2, 14)
	if rows := s.tabs[s.current].KeyRows; rows > 0 {
		keysHeight = ints.Min(keysHeight, rows+2+c.Height/30)
	}
	view.Info(panels.Sub(0, 0, panelWidth, c.Height-keysHeight).Window(s.T("Info")).Padded())
	inside := panels.Below(c.Height - keysHeight).Window(s.T("Keys"))
	inside = inside.Sub(1, 0, inside.Width, inside.Height)
	bindings := append(view.Keys(), s.boardKeys()...)
	legend := s.Legend(bindings, inside.Width, (inside.Width+1)/2)
	if legend.Height > inside.Height {
		legend = s.Legend(bindings, inside.Width, 1)
	}
	legend.Draw(inside)
}

// drawStatus fills the last row, and those above it if a message needs them.
func (s *Shell) drawStatus(c widget.Canvas) {
	status, style := s.message.text, s.Theme.Good
	switch {
	case s.message.warning:
		style = s.Theme.Warning
	case status != "":
	case s.panning:
		status, style = s.T("Pan mode: the arrows scroll the board; p or Esc ends it."), s.Theme.Key
	default:
		status, style = s.view().Status(), s.Theme.Text
	}
	area := c.Below(c.Height - len(text.Wrap(status, c.Width-2)))
	area.Fill(' ', s.Theme.Text)
	area.Padded().Paragraph(0, status, style)
}
