package model

// Human steps at random.
type Human struct{ Body }

// Kind implements Humanoid.
func (*Human) Kind() string { return HumanKind }

// Choose implements Humanoid.
func (h *Human) Choose(*Field) Action { return wander{h} }
