//go:build !gccgo

package remote

import (
	"strings"
	"testing"

	"bergerie/save"
	"bergerie/save/record"
)

// FuzzMessages checks that a message which is read is written back as itself, and that a record which a guest takes can be stored.
func FuzzMessages(f *testing.F) {
	known := save.Link{Record: smallGame(f), Side: 1, Consent: string(TakeBack)}
	known.Record.ID, known.Record.Seats[0].Name = "0123456789abcdef", "Ann"
	known.Record.Clock, _ = record.ParseTimeControl("3+2")
	state := message{kind: stateKind, side: 1, question: NoQuestion, body: known.Record.WithMove(lambEscapes[0]).Text()}
	for _, seed := range []string{"hello 1\nname Zoé\nping\n", "move 0123 4 e1-d2\nask 0123 4 back\n", state.String()} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		reader := newMessageReader(strings.NewReader(text), true)
		for m, err := reader.read(); err == nil; m, err = reader.read() {
			if again, err := newMessageReader(strings.NewReader(m.String()), true).read(); err != nil || again != m {
				t.Fatalf("%+v is read back as %+v, %v", m, again, err)
			}
			for _, link := range []save.Link{known, {}} {
				if rec, err := verify(link, m); err == nil {
					stored, err := record.Parse([]byte(rec.Text()))
					if err != nil || stored.Outcome != rec.Outcome || stored.Seats[0].Machine+stored.Seats[1].Machine != "" {
						t.Fatalf("%+v is stored as %+v, %v", rec, stored, err)
					}
				}
			}
		}
	})
}
