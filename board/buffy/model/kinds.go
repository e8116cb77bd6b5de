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
	// About and FrenchAbout tell the legend what a registered kind does. They may be empty.
	About, FrenchAbout string
}

// The course's kinds are in the order of buffy.Kind.
var kinds = []Kind{
	{Name: HumanKind, French: "humain", Glyph: 'h', New: func() Humanoid { return &Human{} }},
	{Name: VampireKind, French: "vampire", Glyph: 'V', New: func() Humanoid { return &Vampire{} }},
	{Name: BuffyKind, French: "Buffy", Glyph: 'B', New: func() Humanoid { return &Buffy{} }},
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
