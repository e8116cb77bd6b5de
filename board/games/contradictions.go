package games

import (
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/war"
)

func contradictsSize(tag board.Tag, actual board.Size) bool {
	if !strings.EqualFold(tag.Name, "Size") {
		return false
	}
	size, err := board.ParseSize(tag.Value)
	return err != nil || size != actual
}

// contradictsLamb compares a tag with the tag Position, which overrides the others.
func contradictsLamb(tag board.Tag, tags []board.Tag) bool {
	text := board.Lookup(tags, "Position")
	if text == "" {
		return false
	}
	start, err := lamb.ParsePosition(text)
	if err != nil {
		return false
	}
	switch strings.ToLower(tag.Name) {
	case "wolves":
		count, err := strconv.Atoi(tag.Value)
		return err != nil || count != len(start.Wolves())
	case "start":
		square, err := lamb.ParseSquare(tag.Value)
		return err != nil || square != start.Lamb()
	case "first":
		side, err := lamb.ParseSide(tag.Value)
		return err != nil || side != start.Turn()
	}
	return contradictsSize(tag, start.Size())
}

func contradictsWar(tag board.Tag, _ []board.Tag) bool { return contradictsSize(tag, war.Size()) }
