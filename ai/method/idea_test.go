package method

import (
	"testing"

	"bergerie/board/lamb"
)

// keepsToRule states each idea as the player is told it, in the squares of the shape.
func keepsToRule(p lamb.Position, advice Advice) bool {
	shape, by := shapeOf(p.Wolves())
	move := by.move(advice.Move)
	prey := by.cell(p.Lamb())
	fromBack := move.From.Y == topRow
	switch advice.Idea {
	case AdvanceLine:
		order := map[string]string{"b8 d8 f8 h8": "h8-g7", "b8 d8 f8 g7": "f8-e7", "b8 d8 e7 g7": "d8-c7", "b8 c7 e7 g7": "b8-a7"}
		return order[shape.String()] == move.String()
	case StartElsewhere:
		want := "f8-e7"
		if topRow-prey.Y <= 3 && prey.X >= side/2 {
			want = "b8-c7"
		}
		return shape == line() && (by > 0 || prey.Y == 0) && move.String() == want
	case BringUpRear:
		return shape != line() && fromBack && move.To.X != 0 && move.To.X != side-1
	case StepAhead:
		return move.To.Y == topRow-2
	case MendLine:
		return fromBack && shape.after(move).String() == "b8 d8 e7 g7"
	case Trap:
		p.Apply(advice.Move)
		return (prey.X == 0 || prey.X == side-1) && len(p.Moves()) == 0
	}
	return false
}

func TestEveryAdviceKeepsToTheRuleOfItsIdea(t *testing.T) {
	asked, err := walkEveryStart(NewPlayer(1))
	if err != nil {
		t.Fatal(err)
	}
	met := map[Idea]bool{}
	for p := range asked {
		advice, _ := Advise(p)
		met[advice.Idea] = true
		if !keepsToRule(p, advice) {
			t.Errorf("%s: %v is not idea %d", p.String(), advice.Move, advice.Idea)
		}
		if shape, by := shapeOf(p.Wolves()); shape == line() && by > 0 && advice.Idea != StartElsewhere {
			t.Errorf("%s: below the top row the edge wolf should wait", p.String())
		}
	}
	if len(met) != int(Trap)+1 {
		t.Errorf("play meets only the ideas %v", met)
	}
}
