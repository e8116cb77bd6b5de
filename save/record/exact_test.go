package record

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/board/games"
)

// oddMoves are words that a loose notation would take for something else.
var oddMoves = []string{
	"1", "2", "007", "--", "-", ">", ">x", "*", "1-0", "!?", "a!", ".", "...", "x.", "1:", "a,b", "]", `"`, `x"]`, "Size:", "Seed=3", "e1",
	"d2", "É–é", "a$1",
}

// oddGame lasts for a fixed number of plies, each of which may be any odd move.
type oddGame struct{}

const oddPlies = 200

func init() {
	open := func([]board.Tag, []string) (board.Game, error) { return oddGame{}, nil }
	games.Register(games.Descriptor{
		Name: "odd", Sides: [2]games.Side{{Name: "north"}, {Name: "south"}}, Open: open,
		Deal: func([]board.Tag, uint64) (board.Game, error) { return oddGame{}, nil },
	})
	dealers["odd"] = func(testing.TB, *board.Dice) board.Game { return oddGame{} }
}

func (oddGame) Name() string       { return "odd" }
func (oddGame) Sides() [2]string   { return [2]string{"north", "south"} }
func (oddGame) Tags() []board.Tag  { return nil }
func (oddGame) Start() board.State { return &oddState{} }

func (oddGame) ParsePosition(text string) (board.State, error) {
	ply, err := strconv.Atoi(text)
	return &oddState{ply}, err
}

type oddState struct{ ply int }

func (s *oddState) Turn() board.Side   { return board.Side(s.ply % 2) }
func (s *oddState) Clone() board.State { return &oddState{s.ply} }
func (s *oddState) String() string     { return strconv.Itoa(s.ply) }

func (s *oddState) Undo() {
	if s.ply > 0 {
		s.ply--
	}
}

func (s *oddState) Moves() []string {
	if s.ply == oddPlies {
		return nil
	}
	return oddMoves
}

func (s *oddState) Outcome() board.Outcome {
	if s.ply < oddPlies {
		return board.Outcome{}
	}
	return board.Outcome{Over: true, Draw: true, Why: board.ErrGameOver}
}

func (s *oddState) Play(move string) (string, error) {
	for _, legal := range s.Moves() {
		if move == legal {
			s.ply++
			return move, nil
		}
	}
	return "", board.ErrGameOver
}

func TestAnyWordIsAMoveOfAThirdGame(t *testing.T) {
	for _, move := range oddMoves {
		for _, layout := range []string{
			"[Game \"odd\"]\n1. %[1]s\n%[1]s\n2. %[1]s\n",
			"A title\n[Game odd]\n1. %[1]s $1 (x) %[1]s ; so\n%[1]s\n-- \nZoe",
			"> [Game odd]\n> 1. %[1]s\n> %[1]s %[1]s",
			"1. %[1]s %[1]s %[1]s\n[Game odd]",
		} {
			text := fmt.Sprintf(layout, move)
			record, err := Parse([]byte(text))
			if err != nil || len(record.Warnings) > 0 || !reflect.DeepEqual(record.Moves, strings.Fields(strings.Repeat(move+" ", 3))) {
				t.Errorf("%q: got %q, %v, %v", text, record.Moves, record.Warnings, err)
			}
		}
	}
}
