package model

// Vampire chases the nearest human, and bites. With no human left it sleeps.
type Vampire struct{ Body }

// Kind implements Humanoid.
func (*Vampire) Kind() string { return VampireKind }

// Choose implements Humanoid.
func (v *Vampire) Choose(f *Field) Action {
	prey, found := f.Nearest(HumanKind, v).(*Human)
	switch {
	case !found:
		return nil
	case v.InReach(prey):
		return Bite{Who: v, Victim: prey}
	}
	return Move{Who: v, Towards: prey.Position(), Steps: 1}
}
