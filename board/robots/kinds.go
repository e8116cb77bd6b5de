package robots

// Kind is a kind of robot.
type Kind struct {
	// Name and French are what scenarios call it, in lower case.
	Name, French string
	Glyph        rune
	New          func() Robot
	// About and FrenchAbout tell the legend what a registered kind does. They may be empty.
	About, FrenchAbout string
}

var kinds = []Kind{
	{Name: "fixed", French: "fixe", Glyph: '#', New: func() Robot { return &fixed{} }},
	{Name: "crazy", French: "fou", Glyph: '?', New: func() Robot { return &crazy{} }},
	{Name: "polite", French: "poli", Glyph: 'P', New: func() Robot { return &polite{} }},
	{Name: "hurried", French: "pressé", Glyph: '!', New: func() Robot { return &hurried{} }},
	{Name: "friendly", French: "amical", Glyph: '&', New: func() Robot { return &friendly{} }},
}

// Register adds a kind from outside this package. Call it from an init function.
func Register(kind Kind) { kinds = append(kinds, kind) }

// Kinds lists the kinds of robot.
func Kinds() []Kind { return kinds[:len(kinds):len(kinds)] }

// KindOf returns a robot's place among the Kinds, or -1.
func KindOf(robot Robot) int {
	for i, kind := range kinds {
		if kind.Name == robot.Kind() {
			return i
		}
	}
	return -1
}
