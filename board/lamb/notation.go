package lamb

import (
	"strconv"
	"strings"
	"unicode"

	"bergerie/board"
)

const alphabetSize = 26

var sideNames = [2]string{Lamb: "lamb", Wolves: "wolves"}

// SideName returns "lamb" or "wolves".
func SideName(side board.Side) string { return sideNames[side] }

// ParseSide reads "lamb" or "wolves", in any case.
func ParseSide(text string) (board.Side, error) {
	for side, name := range sideNames {
		if strings.EqualFold(strings.TrimSpace(text), name) {
			return board.Side(side), nil
		}
	}
	return 0, ErrSide.With(board.Excerpt(text))
}

// FileName names column x: a to z, then aa, ab and so on.
func FileName(x int) string { return string(appendFile(nil, x)) }

func appendFile(name []byte, x int) []byte {
	switch {
	case x < 0:
		return append(name, '?')
	case x >= alphabetSize:
		name = append(name, byte('a'+(x/alphabetSize-1)%alphabetSize))
	}
	return append(name, byte('a'+x%alphabetSize))
}

// SquareName names a square, such as e1.
func SquareName(c board.Cell) string { return string(appendSquare(make([]byte, 0, 8), c)) }

func appendSquare(name []byte, c board.Cell) []byte {
	return strconv.AppendInt(appendFile(name, c.X), int64(c.Y+1), 10)
}

// ParseSquare reads the name of a square, in any case.
func ParseSquare(text string) (board.Cell, error) {
	square, rest, ok := cutSquare(strings.ToLower(strings.TrimSpace(text)))
	if !ok || rest != "" {
		return board.Cell{}, ErrSquare.With(board.Excerpt(text))
	}
	return square, nil
}

// cutSquare reads the square that text starts with: up to two letters and three digits.
func cutSquare(text string) (square board.Cell, rest string, ok bool) {
	file, rank, at := 0, 0, 0
	for ; at < len(text) && at < 2 && 'a' <= text[at] && text[at] <= 'z'; at++ {
		file = file*alphabetSize + int(text[at]-'a') + 1
	}
	digits := at
	for ; at < len(text) && at < digits+3 && '0' <= text[at] && text[at] <= '9'; at++ {
		rank = rank*10 + int(text[at]-'0')
	}
	return board.Cell{X: file - 1, Y: rank - 1}, text[at:], digits > 0 && at > digits
}

func (m Move) String() string {
	return string(appendSquare(append(appendSquare(make([]byte, 0, 16), m.From), '-'), m.To))
}

// ParseMove reads "e1-d2", in any case, with any dash, a space or nothing
// between the squares.
func ParseMove(text string) (Move, error) {
	from, rest, fromOK := cutSquare(strings.ToLower(strings.TrimSpace(text)))
	to, rest, toOK := cutSquare(strings.TrimLeftFunc(rest, isSeparator))
	if !fromOK || !toOK || rest != "" {
		return Move{}, ErrNotation.With(board.Excerpt(text))
	}
	return Move{from, to}, nil
}

func isSeparator(r rune) bool {
	return r == '-' || r == '−' || unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Dash, r)
}

// String returns the position in notation, such as 8x8:b8,d8,f8,h8:e1:lamb.
func (p *Position) String() string {
	var wolves []string
	for _, wolf := range p.Wolves() {
		wolves = append(wolves, SquareName(wolf))
	}
	return strings.Join([]string{p.size.String(), strings.Join(wolves, ","), SquareName(p.lamb), SideName(p.turn)}, ":")
}

// ParsePosition reads a position in notation. The wolves may come in any order.
func ParsePosition(text string) (Position, error) {
	fields := strings.SplitN(text, ":", 5)
	if len(fields) != 4 {
		return Position{}, ErrPosition.With(board.Excerpt(text))
	}
	size, err := board.ParseSize(fields[0])
	if err != nil {
		return Position{}, err
	}
	var wolves []board.Cell
	for _, name := range strings.FieldsFunc(fields[1], func(r rune) bool { return r == ',' || r == ' ' }) {
		wolf, err := ParseSquare(name)
		if err != nil {
			return Position{}, err
		}
		wolves = append(wolves, wolf)
	}
	lamb, err := ParseSquare(fields[2])
	if err != nil {
		return Position{}, err
	}
	turn, err := ParseSide(fields[3])
	if err != nil {
		return Position{}, err
	}
	return NewPosition(size, wolves, lamb, turn)
}
