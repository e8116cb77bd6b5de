package shell

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

const (
	minWidth, minHeight = 60, 18
	// The column of panels grows with the terminal, between these widths.
	minPanelWidth, defaultPanelWidth, maxPanelWidth = 20, 30, 40
	minPanelHeight                                  = 3
)

// layout holds the primitives that every game shares. The first page is
//
//	rows: tabs
//	      columns: board | panels: the view's, then keys
//	      a row for the status line
//
// The status line is the second page, so that a long message covers the panels' edge and does not move the board.
type layout struct {
	rows, columns, panels *tview.Flex
	tabs, status, notice  *widget.Text
	keys                  *widget.Panel
}

func (s *Shell) newPages() *tview.Pages {
	s.layout = layout{
		rows: tview.NewFlex().SetDirection(tview.FlexRow), columns: tview.NewFlex(), panels: tview.NewFlex().SetDirection(tview.FlexRow),
		tabs: widget.NewText(&s.Look, s.writeTabs), status: widget.NewText(&s.Look, s.writeStatus),
		keys: widget.NewPanel(&s.Look, widget.NewText(&s.Look, s.writeKeys)),
		notice: widget.NewText(&s.Look, func(w *widget.Writer) {
			w.Paragraph(s.T("Terminal too small: Bergerie needs %d×%d.", minWidth, minHeight), s.Theme.Warning)
		}),
	}
	s.layout.status.SetBorderPadding(0, 0, 1, 1)
	s.layout.keys.SetBorderPadding(0, 0, 1, 0)
	return tview.NewPages().AddPage("game", s.layout.rows, true, true).AddPage("status", s.layout.status, false, true)
}

// arrange lays out the screen before each draw. It returns true if the terminal is too small, so that tview draws nothing more.
func (s *Shell) arrange(screen tcell.Screen) bool {
	l := &s.layout
	width, height := screen.Size()
	s.Dialogs.Pages.SetRect(0, 0, width, height) // tview has given it the size of the last draw.
	s.tooSmall = width < minWidth || height < minHeight
	if s.tooSmall {
		l.notice.SetRect(0, 0, width, height)
		l.notice.Draw(screen)
		return true
	}
	// Messages are written to fit 80 columns, so on a narrower terminal most take two rows.
	statusRows := 1
	if width < 80 {
		statusRows = 2
	}
	l.rows.Clear()
	l.columns.Clear().AddItem(s.view().Board(), 0, 1, false)
	if !s.fullScreen {
		panelWidth := ints.Clamp(width/4, defaultPanelWidth, maxPanelWidth)
		panelWidth = ints.Clamp(width-s.tabs[s.current].BoardColumns, minPanelWidth, panelWidth)
		s.arrangePanels(panelWidth, height-1-statusRows)
		l.rows.AddItem(l.tabs, 1, 0, false)
		l.columns.AddItem(l.panels, panelWidth, 0, false)
	}
	l.rows.AddItem(l.columns, 0, 1, false).AddItem(nil, statusRows, 0, false)
	statusHeight := l.status.Height(width - 2)
	s.Dialogs.StatusRow = height - statusHeight
	l.status.SetRect(0, s.Dialogs.StatusRow, width, statusHeight)
	return false
}

// arrangePanels gives each panel the rows that it wants, from the top, and leaves out those that get too few.
func (s *Shell) arrangePanels(width, height int) {
	// The keys get a fixed height, so that the panels stay still as keys come and go.
	keysHeight := (keys.BarSize+1)/2 + minPanelHeight
	if rows := s.tabs[s.current].KeyRows; rows > 0 {
		keysHeight = ints.Min(keysHeight, rows+2+height/30)
	}
	panels := s.view().Panels()
	keysHeight = ints.Clamp(height-rowsBeforeKeys(panels, width), minPanelHeight, keysHeight)
	// An announcement is shown whole, if the first panel leaves room for that.
	announced := &widget.Writer{Look: &s.Look, Width: width - 3}
	title, announce := s.announcement()
	if announce != nil {
		announce(announced)
	}
	keysHeight = ints.Max(keysHeight, ints.Min(announced.Rows()+minPanelHeight, height-panels[0].Height(width)))
	column, room := s.layout.panels.Clear(), height-keysHeight
	var last *widget.Panel
	hasGrowingPanel := false
	for _, panel := range panels {
		if room < minPanelHeight {
			break
		}
		if panel.Grows {
			column.AddItem(panel, 0, 1, false)
			room -= minPanelHeight
		} else {
			rows := ints.Min(panel.Height(width), room)
			column.AddItem(panel, rows, 0, false)
			room -= rows
		}
		last = panel
		hasGrowingPanel = hasGrowingPanel || panel.Grows
	}
	if !hasGrowingPanel {
		column.ResizeItem(last, 0, 1)
	}
	if title != s.layout.keys.Title {
		s.layout.keys.Title = title
		s.layout.keys.ScrollToTop()
	}
	column.AddItem(s.layout.keys, keysHeight, 0, false)
}

// rowsBeforeKeys returns the rows that are reserved for the panels before the panel of keys gets any.
// That is all the rows that they want if one of them has DisplacesKeys, and otherwise none.
func rowsBeforeKeys(panels []*widget.Panel, width int) int {
	const growingRows = 5
	rows, displaces := 0, false
	for _, panel := range panels {
		displaces = displaces || panel.DisplacesKeys
	}
	for _, panel := range panels {
		switch {
		case !displaces:
		case panel.Grows:
			rows += growingRows
		default:
			rows += panel.Height(width)
		}
	}
	return rows
}

func (s *Shell) writeTabs(w *widget.Writer) {
	for index, tab := range s.tabs {
		index, title, style := index, " "+s.T(tab.Title)+" ", widget.Plain
		if index == s.current {
			title, style = "["+s.T(tab.Title)+"]", widget.Reversed.Bold(true)
		}
		w.Link(title, style, func() { s.showTab(index) })
	}
	// The keys are aligned to the right. On a narrow terminal, the first ones are left out.
	for bar := s.programKeys(); len(bar) > 0; bar = bar[1:] {
		if trial := s.measureKeys(bar, w.Room()-2, 0); trial.Rows() == 1 {
			w.Tab(w.Width - (trial.Width - trial.Room()) - 3)
			w.Keys(bar, 0, s.press)
			return
		}
	}
}

// announcement returns the title of the panel of keys, and a function that writes a text in place of the keys, or nil.
func (s *Shell) announcement() (title string, write func(*widget.Writer)) {
	if announcer, ok := s.view().(Announcer); ok {
		title, write = announcer.Announcement()
	}
	if write == nil {
		return s.T("Keys"), nil
	}
	return title, write
}

// writeKeys shows the few keys that matter now, in two columns if there is room.
func (s *Shell) writeKeys(w *widget.Writer) {
	if _, announce := s.announcement(); announce != nil {
		announce(w)
		w.Tab(0)
		return
	}
	_, _, _, rows := s.layout.keys.GetInnerRect()
	shared, stop := s.viewKeys(), (w.Width+1)/2
	// The key for zooming comes first, or it would be left out on the large boards that need it.
	all := keys.Join(shared[:1], s.view().Keys(), shared[1:])
	bindings := keys.Bar(all, keys.BarSize)
	fits := func() bool { return s.measureKeys(bindings, w.Width, stop).Rows() <= rows }
	if !fits() {
		stop = 0
	}
	// The menu has the keys for which there is no room.
	for len(bindings) > 1 && !fits() {
		bindings = keys.Bar(all, len(bindings)-1)
	}
	w.Keys(bindings, stop, s.press)
}

func (s *Shell) measureKeys(bindings []keys.Binding, width, stop int) *widget.Writer {
	trial := &widget.Writer{Look: &s.Look, Width: width}
	trial.Keys(bindings, stop, nil)
	return trial
}

func (s *Shell) writeStatus(w *widget.Writer) {
	for _, view := range s.views {
		if saver, ok := view.(Saver); ok && saver.SaveError() != nil {
			w.Paragraph(s.Sentence(saver.SaveError()), s.Theme.Warning)
			break
		}
	}
	switch {
	case s.message.warning:
		w.Paragraph(s.message.text, s.Theme.Warning)
	case s.message.text != "":
		w.Paragraph(s.message.text, s.Theme.Good)
	case s.panning:
		w.Paragraph(s.T("Pan mode: the arrows scroll the board; p or Esc ends it."), s.Theme.Key)
	default:
		w.Paragraph(s.view().Status(), widget.Plain)
	}
}
