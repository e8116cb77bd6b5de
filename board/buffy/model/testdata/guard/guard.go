package guard

import "bergerie/board/buffy/model"

// guard stays by the nearest human, and kills any vampire that comes within reach.
type guard struct{ model.Body }

func (*guard) Kind() string { return "guard" }

func (g *guard) Choose(f *model.Field) model.Action {
	if vampire := f.Nearest(model.VampireKind, g); vampire != nil && g.InReach(vampire) {
		return model.Kill{Who: g, Victim: vampire}
	}
	if human := f.Nearest(model.HumanKind, g); human != nil {
		return model.Move{Who: g, Towards: human.Position(), Steps: 1}
	}
	return nil
}

func init() {
	model.Register(model.Kind{Name: "guard", French: "garde", Glyph: 'G', New: func() model.Humanoid { return &guard{} }})
}
