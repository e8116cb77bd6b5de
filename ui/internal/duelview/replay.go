package duelview

import (
	"strconv"

	"bergerie/board"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/gamelist"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

const errPly board.Message = "%q is not a ply of this game: type a number from 0 to %d"

func (v *View) replayKeys() []keys.Binding {
	c := v.Flow
	disabled := keys.Unless(c.Mode() == flow.Replay, keys.Hidden)
	stepping := keys.Unless(c.Mode() == flow.Replay || c.Mode() == flow.Over, keys.Hidden)
	ends := board.Message("first, last")
	if c.Mode() == flow.Over {
		ends = "" // What may come next needs the room.
	}
	return keys.Grouped(keys.Play,
		keys.Binding{
			Keys: "Left Right", Label: "step", Description: "replay or finished game: one move back, one move on", Disabled: stepping,
			IndexHandler: func(index int) { c.Seek(len(c.Record().Moves) + 2*index - 1) },
		},
		keys.Binding{Keys: ":", Label: "go to", Description: "replay: go to a move", Disabled: disabled, Handler: v.askPly},
		keys.Binding{
			Keys: "Home End", Label: ends, Description: "replay or finished game: the first position, the last", Disabled: stepping,
			IndexHandler: func(index int) { c.Seek(index * c.Length()) },
		},
		keys.Binding{
			Keys: "Enter", Label: "play on from here", Description: "replay: take over from this position, as a new game", Disabled: disabled,
			Handler: func() { v.Shell.Warn(c.TakeOver()) },
		},
		keys.Binding{
			Keys: "Up Down", Description: "replay: scroll a long comment", Disabled: keys.Unless(v.showsComments(), keys.Hidden),
			IndexHandler: func(index int) { v.comments.ScrollBy(2*index - 1) },
		},
	)
}

func (v *View) replay() {
	switch {
	case v.openList != nil:
		v.leave()
	case v.Flow.Mode() == flow.Replay || len(v.Flow.Record().Moves) == 0:
		gamelist.OpenSaves(v.Shell, true)
	default:
		v.Flow.StartReplay(v.Flow.Snapshot(), 0)
	}
}

func (v *View) leave() {
	openList := v.openList
	v.Flow.Leave()
	if openList != nil {
		openList()
	}
}

func (v *View) askPly() {
	c := v.Flow
	c.Pause()
	v.Shell.Dialogs.Prompt("Go to ply:", "", "its number, counting both sides' moves", func(answer string) {
		ply, err := strconv.Atoi(answer)
		if err != nil || ply < 0 || ply > c.Length() {
			v.Shell.Warn(errPly.With(board.Excerpt(answer), c.Length()))
			return
		}
		c.Seek(ply)
	})
}

func (v *View) showsComments() bool {
	return v.Flow.Mode() == flow.Replay && len(v.Flow.Listed().Comments) > 0
}

func (v *View) writeComments(w *widget.Writer) {
	comments := commentsAt(v.Flow.Listed(), len(v.Flow.Record().Moves))
	if len(comments) == 0 {
		w.Line(w.T("* marks a comment."), w.Theme.Faint)
	}
	for _, comment := range comments {
		text := comment.Text
		// The program writes its own comments in English, as it does all of a record.
		if own := board.Message(text); own == flow.SidesChanged || own == flow.PlayersChanged {
			text = w.T(own)
		}
		w.Paragraph(text, widget.Plain)
	}
}
