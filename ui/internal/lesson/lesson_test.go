package lesson

import (
	"context"
	"regexp"
	"sort"
	"strings"
	"testing"

	"bergerie/ai/coach"
	"bergerie/ai/method"
	"bergerie/board"
	"bergerie/board/lamb"
)

// eachMove calls visit for every move of a step's line, with the position before it and the pupil's cue.
func eachMove(t *testing.T, step Step, visit func(p lamb.Position, move lamb.Move, cue board.Message)) (end lamb.Position) {
	p := step.Start()
	for ply, text := range step.Moves() {
		move, err := lamb.ParseMove(text)
		if err != nil || p.Check(move) != nil {
			t.Fatalf("%s: %s is not legal in %v", step.Task, text, &p)
		}
		visit(p, move, step.CueAt(ply))
		p.Apply(move)
	}
	return p
}

func eachStep(t *testing.T, check func(t *testing.T, id string, step Step)) {
	for _, l := range All() {
		l := l
		t.Run(l.ID, func(t *testing.T) {
			for _, step := range l.Steps {
				check(t, l.ID, step)
			}
		})
	}
}

func newCoach(t *testing.T) *coach.Coach {
	c := coach.New()
	t.Cleanup(c.Close)
	return c
}

func winningMoves(c *coach.Coach, p lamb.Position) (count, all int) {
	for _, note := range c.Notes(context.Background(), p) {
		all++
		if note.Wins {
			count++
		}
	}
	return count, all
}

func TestEveryStepCanBeWonAndEndsOnThePupilsMove(t *testing.T) {
	c := newCoach(t)
	eachStep(t, func(t *testing.T, id string, step Step) {
		end := eachMove(t, step, func(p lamb.Position, move lamb.Move, _ board.Message) {
			if p.Turn() == step.Side && id != "trap" && !c.Judge(context.Background(), p, move).After.WonBy(step.Side) {
				t.Errorf("%v does not win in %v", move, &p)
			}
		})
		if !step.PlaysOut && end.Turn() == step.Side {
			t.Errorf("the line ends in %v, with the pupil to move", &end)
		}
		if moves := end.Moves(); step.PlaysOut && !c.Judge(context.Background(), end, moves[0]).Before.WonBy(step.Side) {
			t.Errorf("%v is no win", &end)
		}
	})
}

func TestTheWolvesLessonsTeachTheMethodAndAllOfItsIdeas(t *testing.T) {
	taught := map[method.Idea]bool{}
	eachStep(t, func(t *testing.T, id string, step Step) {
		eachMove(t, step, func(p lamb.Position, move lamb.Move, _ board.Message) {
			if step.Side != lamb.Wolves || p.Turn() != lamb.Wolves || id == "rules" {
				return
			}
			advice, isCovered := method.Advise(p)
			if !isCovered || advice.Move != move {
				t.Errorf("in %v the lesson plays %v, and the method %v", &p, move, advice.Move)
			}
			taught[advice.Idea] = true
		})
	})
	if len(taught) != int(method.Trap)+1 {
		t.Errorf("only the ideas %v are taught", taught)
	}
}

var squareName = regexp.MustCompile(`\b[a-h][1-8]\b`)

func TestACueNamesOnlyPiecesAndTheSquareToGoTo(t *testing.T) {
	eachStep(t, func(t *testing.T, _ string, step Step) {
		eachMove(t, step, func(p lamb.Position, move lamb.Move, cue board.Message) {
			for _, name := range squareName.FindAllString(string(cue), -1) {
				if square, _ := lamb.ParseSquare(name); square != move.To && square != p.Lamb() && !p.HasWolf(square) {
					t.Errorf("%q names an empty square in %v", cue, &p)
				}
			}
			if p.Turn() == step.Side && len(step.Cues) > 0 && cue == "" {
				t.Errorf("%v has no cue", move)
			}
		})
	})
}

func TestOneMoveAloneFindsEachGap(t *testing.T) {
	c := newCoach(t)
	eachStep(t, func(t *testing.T, id string, step Step) {
		if count, _ := winningMoves(c, step.Start()); id == "gap" && count != 1 {
			t.Errorf("%d moves win in %s", count, step.Position)
		}
	})
}

func TestEachTrapIsTheBestAndMostRepliesFallIntoIt(t *testing.T) {
	c := newCoach(t)
	eachStep(t, func(t *testing.T, id string, step Step) {
		eachMove(t, step, func(p lamb.Position, move lamb.Move, _ board.Message) {
			hint, _ := c.Hint(context.Background(), p)
			count, all := winningMoves(c, p)
			switch {
			case id != "trap":
			case p.Turn() == lamb.Lamb && (count > 0 || hint.Move != move):
				t.Errorf("%v is not the best trap in %v", move, &p)
			case p.Turn() == lamb.Wolves && (2*count >= all || !c.Judge(context.Background(), p, move).Mistake):
				t.Errorf("%v is no slip, or %d of %d moves hold in %v", move, count, all, &p)
			}
		})
	})
}

// "Every way that the lamb tries ends in this shape": from the line on row 7, the method
// stands two and two six moves later, unless it has won by then.
func TestEveryTryOfTheLambEndsTwoAndTwo(t *testing.T) {
	var walk func(p lamb.Position, wolfMoves int)
	ends, seen := 0, map[string]bool{}
	walk = func(p lamb.Position, wolfMoves int) {
		if wolfMoves == 10 {
			ends++
			if want, _ := lamb.ParsePosition("8x8:b6,d6,e5,g5:" + lamb.SquareName(p.Lamb()) + ":lamb"); p != want {
				t.Fatalf("the wolves end in %v", &p)
			}
			return
		}
		for _, move := range p.Moves() {
			next := p
			next.Apply(move)
			advice, _ := method.Advise(next)
			next.Apply(advice.Move)
			if !seen[next.String()] {
				seen[next.String()] = true
				walk(next, wolfMoves+1)
			}
		}
	}
	walk(All()[len(All())-2].Steps[0].Start(), 0)
	if ends == 0 {
		t.Error("no game was walked")
	}
}

// "The lamb can get in the way of that advance before it is done."
func TestThePlainAdvanceFailsWhereTheLessonSaysSo(t *testing.T) {
	c, step := newCoach(t), All()[2].Steps[0]
	p := step.Start()
	first, _ := lamb.ParseMove(step.Moves()[0])
	p.Apply(first)
	if !canBeatAdvance(c, p, []string{"a7-b6", "c7-d6", "e7-f6", "g7-h6"}) {
		t.Errorf("the plain advance holds in %v", &p)
	}
}

// canBeatAdvance reports whether the lamb can make one of the wolves' moves, played in order, illegal or a mistake.
func canBeatAdvance(c *coach.Coach, p lamb.Position, advance []string) bool {
	if len(advance) == 0 {
		return false
	}
	move, _ := lamb.ParseMove(advance[0])
	if p.Check(move) != nil || c.Judge(context.Background(), p, move).Mistake {
		return true
	}
	p.Apply(move)
	for _, reply := range p.Moves() {
		next := p
		next.Apply(reply)
		if canBeatAdvance(c, next, advance[1:]) {
			return true
		}
	}
	return false
}

// pattern writes the wolves and their move as they would be with the rearmost on the top row.
func pattern(p lamb.Position, move lamb.Move) string {
	wolves := p.Wolves()
	shift := p.Size().Height - 1 - wolves[0].Y
	var names []string
	for _, square := range append(wolves, move.From, move.To) {
		if shift%2 == 1 {
			square.X = p.Size().Width - 1 - square.X
		}
		names = append(names, lamb.SquareName(square.Add(board.Cell{Y: shift})))
	}
	sort.Strings(names[:len(wolves)])
	return strings.Join(names, " ")
}

// "That is the whole method": a pupil has played, in some lesson, each move of each shape.
func TestTheLessonsHoldEveryMoveOfTheMethod(t *testing.T) {
	taught, seen := map[string]bool{}, map[lamb.Position]bool{}
	eachStep(t, func(t *testing.T, id string, step Step) {
		if id != Drill {
			eachMove(t, step, func(p lamb.Position, move lamb.Move, _ board.Message) { taught[pattern(p, move)] = true })
		}
	})
	var walk func(p lamb.Position)
	walk = func(p lamb.Position) {
		for _, move := range p.Moves() {
			next := p
			next.Apply(move)
			if seen[next] {
				continue
			}
			seen[next] = true
			advice, _ := method.Advise(next)
			if !taught[pattern(next, advice.Move)] {
				t.Errorf("no lesson has %v in %v", advice.Move, &next)
			}
			next.Apply(advice.Move)
			walk(next)
		}
	}
	walk(All()[len(All())-2].Steps[0].Start())
}

func TestNoTaskOrCueOutlivesItsPosition(t *testing.T) {
	eachStep(t, func(t *testing.T, _ string, step Step) {
		cues := 0
		for ply := 0; ply < 50; ply++ {
			if step.CueAt(ply) != "" {
				cues++
			}
			if step.PupilsMoves(ply) > 0 && step.TaskAt(ply) == step.Task && step.Aim != step.Task {
				t.Fatalf("%q stays after %d plies", step.Task, ply)
			}
		}
		if cues != len(step.Cues) || step.TaskAt(0) != step.Task {
			t.Errorf("%q: %d cues are shown %d times, after the task %q", step.Task, len(step.Cues), cues, step.TaskAt(0))
		}
	})
}

func TestTheDrillSetsEachExceptionOnce(t *testing.T) {
	drill, positions := All()[len(All())-1], map[string]bool{}
	for _, step := range drill.Steps {
		positions[step.Position] = true
	}
	for _, example := range method.Examples() {
		if positions[example.Position.String()] != example.Entry.Exception {
			t.Errorf("%+v is wrongly in or out of the drill", example.Entry)
		}
	}
	if _, exceptions := method.Stored().Counts(); len(drill.Steps) != exceptions {
		t.Errorf("%d steps for %d exceptions", len(drill.Steps), exceptions)
	}
}
