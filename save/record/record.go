// Package record reads and writes the text of a game's record, and touches no disk: package save is the store.
//
// Parse reads a file, Moves a paste or a typed move, and ParseTags a file of settings or progress. All three use
// one scanner and one parser, and parser.go opens with their grammar. Record.Text and TagsText write what they read.
package record

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"bergerie/board"
)

// Seat says who holds a side.
type Seat struct {
	Name    string // a human's name; it is kept while a machine has the seat
	Machine string // the player's name, such as level2; empty for a human
}

// IsHuman reports whether a human holds the seat.
func (s Seat) IsHuman() bool { return s.Machine == "" }

// Holder returns the name of the human or the machine in the seat.
func (s Seat) Holder() string {
	switch {
	case !s.IsHuman():
		return s.Machine
	case s.Name == "":
		return "?"
	}
	return s.Name
}

// Comment is a remark that follows a number of moves.
type Comment struct {
	Ply  int
	Text string
}

// Record is a game: its setup, its moves and who played them.
type Record struct {
	ID       string
	Game     board.Game
	Moves    []string
	Seats    [2]Seat
	Comments []Comment // in order of ply
	Date     time.Time // of the last move
	Seed     uint64    // of the machine's play
	Assisted bool      // by an undo, a hint or a change of sides
	// With a Clock, Times holds what each move has left its side, and Spent is what the side to move has used since.
	Clock TimeControl
	Times []time.Duration
	Spent time.Duration
	Match Match
	// Outcome is how the game stands after Moves, or how a forfeit, a resignation or the clock ended it.
	Outcome board.Outcome
	// Extra holds the tags that mean nothing to this program; they are written back.
	Extra []board.Tag
	// Warnings names what the file held that was not understood, though the game could be read. They are not written back.
	Warnings []error
}

// Result returns the winning side's name, "draw", or "" while the game goes on.
func (r Record) Result() string {
	switch {
	case !r.Outcome.Over:
		return ""
	case r.Outcome.Draw:
		return "draw"
	}
	return r.Game.Sides()[r.Outcome.Winner]
}

// HasEndedEarly reports whether the game is over though its moves leave it unfinished.
func (r Record) HasEndedEarly() bool {
	why := r.Outcome.Why
	return why == board.Forfeit || why == board.Resignation || why == board.OutOfTime
}

// Identified returns the record with an id. One that was typed without gets an id that
// follows from all that it holds, so that it is the same game each time that it is opened.
func (r Record) Identified() Record {
	if r.ID == "" {
		r.ID = IDFrom(r.Text())
	}
	return r
}

// NewID returns an id that no other game has. It owes nothing to the seed: the
// same game played twice is two games.
func NewID() string {
	var id [8]byte
	if _, err := rand.Read(id[:]); err != nil {
		return strconv.FormatInt(time.Now().UnixNano(), 16)
	}
	return hex.EncodeToString(id[:])
}

// IDFrom returns an id that follows from a text, and is safe as the name of a file.
func IDFrom(text string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text))
	return fmt.Sprintf("%016x", hash.Sum64())
}

// defaultName matches the name that the program gives a human, in each of its languages.
var defaultName = regexp.MustCompile(`^(?:player|joueur) ([12])$`)

// Identity is the same for all the spellings of one player's name.
type Identity struct {
	Name      string
	IsMachine bool
}

// FoldName drops the differences of letter case, of Unicode form and of spacing. Accents still count.
func FoldName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case r == '’' || r == '‘' || r == 'ʼ':
			return '\'' // Phones and word processors curl it.
		case unicode.Is(unicode.Cf, r):
			return -1 // It takes no room on the screen.
		}
		return r
	}, name)
	// Folding can undo a normal form, so that is applied on both sides of it.
	return strings.Join(strings.Fields(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))), " ")
}

// DefaultNumber returns 1 for a name such as "Player 1" or "Joueur 1", and 0 for one that the program does not give.
func DefaultNumber(name string) int {
	match := defaultName.FindStringSubmatch(FoldName(name))
	if match == nil {
		return 0
	}
	number, _ := strconv.Atoi(match[1])
	return number
}

// DisplayName is in English for a name that the program gave, as JSON and CSV are in every language.
func (s Seat) DisplayName() string {
	if number := DefaultNumber(s.Holder()); number > 0 && s.IsHuman() {
		return "Player " + strconv.Itoa(number)
	}
	return norm.NFC.String(s.Holder())
}

// Identity returns who holds the seat.
func (s Seat) Identity() Identity {
	return Identity{Name: FoldName(s.DisplayName()), IsMachine: !s.IsHuman()}
}

// IsSameName reports whether two names are spellings of one person's.
func IsSameName(a, b string) bool { return Seat{Name: a}.Identity() == Seat{Name: b}.Identity() }
