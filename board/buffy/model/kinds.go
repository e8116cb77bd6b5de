package model

// The names of the course's kinds.
const (
	HumanKind   = "human"
	VampireKind = "vampire"
	BuffyKind   = "Buffy"
)

// Kind is a kind of humanoid.
type Kind struct {
	Name, French string
	Glyph        rune
	New          func() Humanoid
}

// The course's kinds are in the order of buffy.Kind.
var kinds = []Kind{
	{HumanKind, "humain", 'h', func() Humanoid { return &Human{} }},
	{VampireKind, "vampire", 'V', func() Humanoid { return &Vampire{} }},
	{BuffyKind, "Buffy", 'B', func() Humanoid { return &Buffy{} }},
}

const courseKinds = 3

// Register adds a kind. Call it from an init function.
func Register(kind Kind) { kinds = append(kinds, kind) }

// Kinds lists the kinds: human, vampire and Buffy, and then the OtherKinds.
func Kinds() []Kind { return kinds[:len(kinds):len(kinds)] }

// OtherKinds lists the kinds that Register has added.
func OtherKinds() []Kind { return Kinds()[courseKinds:] }

// KindOf returns a humanoid's place among the Kinds, or -1.
func KindOf(h Humanoid) int {
	name := h.Kind()
	for i := range kinds {
		if kinds[i].Name == name {
			return i
		}
	}
	return -1
}
