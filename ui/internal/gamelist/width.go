package gamelist

import (
	"bergerie/board/ints"
	"bergerie/ui/internal/text"
)

const (
	// listWidth is the width of the windows of saves and scores, and tableWidth what their borders leave of it.
	listWidth  = 80
	tableWidth = listWidth - 4
	columnGap  = 2
)

// fitted shortens the cells of one column, if that is needed for the last column to show whole.
func fitted(rows [][]string, column int) [][]string {
	room := tableWidth
	for other := range rows[0] {
		if other != column {
			room -= columnWidth(rows, other) + columnGap
		}
	}
	room = ints.Max(room, text.Width(rows[0][column]))
	for _, row := range rows {
		row[column] = text.Cut(row[column], room)
	}
	return rows
}

func columnWidth(rows [][]string, column int) int {
	width := 0
	for _, row := range rows {
		width = ints.Max(width, text.Width(row[column]))
	}
	return width
}
