package warview

import (
	"strconv"
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/board/war"
	"bergerie/ui/internal/lang"
)

// destroyers plays each of the enemy's moves by the rules, and returns the units whose move removes a victim.
func destroyers(t *testing.T, p war.Position, victim war.Unit) map[war.Unit]bool {
	words := strings.Fields(p.String())
	words[0], words[1] = "1", strconv.Itoa(int(victim.Side().Other())+1)
	p, err := war.ParsePosition(p.Rules(), strings.Join(words, " "))
	if err != nil {
		t.Fatal(err)
	}
	found := map[war.Unit]bool{}
	for _, move := range p.AppendMoves(nil) {
		next := p
		next.Apply(move)
		if next.Soldiers(victim) == 0 {
			found[move.Unit] = true
		}
	}
	return found
}

func TestEveryPurposeAndEveryThreatIsTrue(t *testing.T) {
	seen := map[purpose]bool{}
	for seed := uint64(0); seed < 60; seed++ {
		dice := board.NewDice(seed, 0)
		p := war.Deal(war.Rules{Losses: war.Losses(seed % 2), Tie: war.Tie(seed % 3)}, seed)
		for !p.Over() {
			moves := p.AppendMoves(nil)
			move := moves[dice.Roll(len(moves))]
			after, side := p, p.Turn()
			after.Apply(move)
			why, other := purposeOf(p, move)
			seen[why] = true
			isTrue := map[purpose]func() bool{
				winsGame:   func() bool { return after.Outcome().WonBy(side) },
				winsFight:  func() bool { return p.Total(side)-after.Total(side) < p.Total(side.Other())-after.Total(side.Other()) },
				tradesUnit: func() bool { return after.Total(side) < p.Total(side) },
				escapes:    func() bool { return destroyers(t, p, move.Unit)[other] && len(destroyers(t, after, move.Unit)) == 0 },
				rescues:    func() bool { return len(destroyers(t, p, other)) > 0 && len(destroyers(t, after, move.Unit)) == 0 },
				outgrows:   func() bool { return after.Soldiers(other) == 0 && len(destroyers(t, after, move.Unit)) == 0 },
				grows:      func() bool { return after.Soldiers(move.Unit) == p.Soldiers(move.Unit)+p.Soldiers(other) },
				threatens:  func() bool { return destroyers(t, after, other)[move.Unit] && !destroyers(t, p, other)[move.Unit] },
				keepsLead: func() bool {
					return after.Total(side) > after.Total(side.Other()) && len(destroyers(t, after, move.Unit)) == 0
				},
				closesIn: func() bool { return after.Soldiers(other) <= after.Soldiers(move.Unit) && other.Side() != side },
				staysSafe: func() bool {
					return len(destroyers(t, after, move.Unit)) == 0 && largest(&after, side.Other()) >= after.Soldiers(move.Unit)
				},
				waits: func() bool {
					return after.Total(side.Other()) == p.Total(side.Other()) && len(destroyers(t, after, move.Unit)) == 0
				},
				takesRisk: func() bool { return destroyers(t, after, move.Unit)[other] },
			}
			if !isTrue[why]() {
				t.Fatalf("in %v, untrue: %s", &p, explain(&lang.Catalogue{}, p, move))
			}
			if attacker := attackerOf(&p, move.Unit); (attacker != 0) != (len(destroyers(t, p, move.Unit)) > 0) {
				t.Fatalf("in %v, unit %d is said to be threatened by %d", &p, move.Unit, attacker)
			}
			e := newEvent(&p, move)
			if e.fallen != p.Total(0)+p.Total(1)-after.Total(0)-after.Total(1) || e.left != after.Soldiers(after.At(move.To)) {
				t.Fatalf("in %v, untrue: %s", &p, e.tell(&lang.Catalogue{}))
			}
			p = after
		}
	}
	if len(seen) != int(takesRisk)+1 {
		t.Errorf("only %v came up", seen)
	}
}
